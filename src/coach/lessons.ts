import { HANDSHAPE_IDS, type HandshapeId } from '../inventory/handshapes.ts';
import { isVerified, REFERENCES } from '../inventory/references.ts';
import { findTarget, shapeTarget, symbolTargetId, type Target } from '../inventory/targets.ts';

export interface Lesson {
  id: string;
  group: 'Handshapes' | 'Alphabet and numbers' | 'Look-alikes';
  title: string;
  targets: Target[];
}

export interface Step {
  target: Target;
  /** `copy` shows the picture; `recall` only the name. */
  mode: 'copy' | 'recall';
  /** When spelling: the word, and this letter's place in it. */
  word?: { letters: string; place: number };
}

/** The unmarked handshapes, which children learn first and the non-dominant hand keeps to. */
const BASIC: HandshapeId[] = ['open_b', 'a', 's', 'c', 'o', '1', '5'];

const FURTHER_TITLES = [
  'Everyday shapes',
  'More everyday shapes',
  'Common shapes',
  'Less common shapes',
  'Uncommon shapes',
  'Rare shapes',
];

// prettier-ignore
const LOOK_ALIKES: Record<string, string[]> = {
  'A, S and T': ['letter:A', 'letter:S', 'letter:T'],
  'M, N and E': ['letter:M', 'letter:N', 'letter:E'],
  'U, V and R': ['letter:U', 'letter:V', 'letter:R'],
  'D and F': ['letter:D', 'letter:F'],
  'K and P, G and Q': ['letter:K', 'letter:P', 'letter:G', 'letter:Q'],
  'U and H': ['letter:U', 'letter:H'],
  'B and 4': ['closed_b', '4'],
  'C and O': ['c', 'o'],
  'Horns, Y and I love you': ['horns', 'y', 'ily'],
};

export const PRACTICE_WORDS =
  'cab bad face ice love name yes hand sign milk book hello family water quiz jump coffee'.split(' ');

/** Far above a class's word list, and low enough that a link cannot stall the page. */
export const MOST_STEPS = 2000;

const symbols = (text: string): Target[] => [...text].map((symbol) => findTarget(symbolTargetId(symbol))!);

function shapeLessons(): Lesson[] {
  const further = HANDSHAPE_IDS.filter((id) => isVerified(id) && !BASIC.includes(id)).sort(
    (a, b) => REFERENCES[b].evidence.signs - REFERENCES[a].evidence.signs,
  );
  const size = Math.ceil(further.length / FURTHER_TITLES.length);
  const sets = [BASIC, ...FURTHER_TITLES.map((_, index) => further.slice(index * size, (index + 1) * size))];
  return ['The seven basic shapes', ...FURTHER_TITLES].map((title, index) => ({
    id: `shapes-${index + 1}`,
    group: 'Handshapes',
    title,
    targets: sets[index]!.map(shapeTarget),
  }));
}

export const LESSONS: readonly Lesson[] = [
  ...shapeLessons(),
  ...['ABCDEFG', 'HIJKLM', 'NOPQRST', 'UVWXYZ', '012345', '6789'].map((run): Lesson => {
    const [first, last] = [run[0]!, run.at(-1)!];
    return {
      id: `${first}-${last}`.toLowerCase(),
      group: 'Alphabet and numbers',
      title: `${first} to ${last}`,
      targets: symbols(run),
    };
  }),
  ...Object.entries(LOOK_ALIKES).map(([title, ids], index): Lesson => ({
    id: `alike-${index + 1}`,
    group: 'Look-alikes',
    title,
    targets: ids.map((id) => findTarget(id)!),
  })),
];

/** Copy each, then recall each: in another order, and not starting with the one just made. */
export function lessonSteps(targets: readonly Target[]): Step[] {
  const reordered = [0, 1].flatMap((parity) => targets.filter((_, index) => index % 2 === parity));
  return [
    ...targets.map((target): Step => ({ target, mode: 'copy' })),
    ...reordered.map((target): Step => ({ target, mode: 'recall' })),
  ];
}

/** Accents are dropped and punctuation separates words. `unspellable` lists what has no ASL letter. */
export function spellingSteps(text: string): { steps: Step[]; unspellable: string[] } {
  const plain = text
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toUpperCase();
  const words = plain.match(/[A-Z\d]+/g) ?? [];
  return {
    steps: words.flatMap((letters) =>
      symbols(letters).map((target, place): Step => ({ target, mode: 'copy', word: { letters, place } })),
    ),
    unspellable: [...new Set(plain.match(/[^A-Z\d\s\p{P}]/gu))],
  };
}
