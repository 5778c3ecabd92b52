import { HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from './handshapes.ts';
import signs from './signs.json' with { type: 'json' };
import {
  LONG_FINGERS,
  splitThumb,
  type FingerState,
  type LongFinger,
  type Spacing,
  type ThumbKind,
} from './types.ts';

/** ASL-LEX entry ids, the commonest sign first. `npm run list-signs` writes them. */
export const SIGNS: Readonly<Record<HandshapeId, readonly string[]>> = signs;

export const signWord = (entryId: string): string => entryId.replace(/_\d+$/, '').replaceAll('_', ' ').trim();

export const signPage = (entryId: string): string =>
  `https://asl-lex.org/visualization/?sign=${encodeURIComponent(entryId)}`;

export const FLEXIONS = {
  straight: ['straight'],
  flat: ['leaning', 'flat'],
  curved: ['curved', 'rounded'],
  hooked: ['hooked', 'curled'],
  closed: ['draped', 'closed'],
} satisfies Record<string, FingerState[]>;

export const THUMBS = {
  out: ['out', 'out-bent'],
  alongside: ['beside'],
  'facing the fingers': ['opposed'],
  'touching a finger': ['touching', 'against', 'under-tips'],
  'folded in': ['across', 'over', 'behind'],
} satisfies Record<string, ThumbKind[]>;

export interface Query {
  text: string;
  /** Exactly these fingers are not closed. None chosen means any. */
  fingers: readonly LongFinger[];
  flexion: keyof typeof FLEXIONS | '';
  spacing: Spacing | '';
  thumb: keyof typeof THUMBS | '';
}

export const ANY: Query = { text: '', fingers: [], flexion: '', spacing: '', thumb: '' };

export interface Found {
  id: HandshapeId;
  /** The English word through which it was found, if it was. */
  word?: string;
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, ' ')
    .trim();
const isAmong = <T>(value: T, group: readonly T[]): boolean => group.includes(value);

function passesFilters(id: HandshapeId, query: Query): boolean {
  const { fingers, spacing, thumb } = HANDSHAPES[id];
  const open = LONG_FINGERS.filter((_, place) => !isAmong(fingers[place], FLEXIONS.closed));
  // Nearly every shape has a closed finger, so flexion speaks of the open ones, where there are any.
  const working = open.length > 0 ? fingers.filter((state) => !isAmong(state, FLEXIONS.closed)) : fingers;
  const { flexion } = query;
  return (
    (query.fingers.length === 0 ||
      LONG_FINGERS.every((finger) => open.includes(finger) === query.fingers.includes(finger))) &&
    (!flexion || working.some((state) => isAmong(state, FLEXIONS[flexion]))) &&
    (!query.spacing || (spacing === query.spacing && open.length > 1)) &&
    (!query.thumb || isAmong(splitThumb(thumb).kind, THUMBS[query.thumb]))
  );
}

/** Lower ranks are better matches. */
function match(id: HandshapeId, text: string): (Found & { rank: number }) | undefined {
  const { name, aliases = [], symbols = [] } = HANDSHAPES[id];
  const names = [name, ...aliases, id].map(plain);
  const words = SIGNS[id].map(signWord);
  const exactWord = words.find((word) => plain(word) === text);
  // One or two letters begin too many words to mean any of them.
  const begunWord = text.length > 2 ? words.find((word) => plain(word).startsWith(text)) : undefined;

  if (symbols.map(plain).includes(text.replace(/^(letter|number|digit) /, ''))) return { id, rank: 0 };
  if (names.includes(text)) return { id, rank: 1 };
  if (exactWord) return { id, word: exactWord, rank: 2 };
  if (names.some((known) => ` ${known} `.includes(text.length > 1 ? ` ${text}` : ` ${text} `)))
    return { id, rank: 3 };
  return begunWord ? { id, word: begunWord, rank: 4 } : undefined;
}

export function searchShapes(query: Query): Found[] {
  const text = plain(query.text);
  const shapes = HANDSHAPE_IDS.filter((id) => passesFilters(id, query));
  if (!text)
    return shapes.sort((a, b) => HANDSHAPES[a].name.localeCompare(HANDSHAPES[b].name)).map((id) => ({ id }));
  return shapes.flatMap((id) => match(id, text) ?? []).sort((a, b) => a.rank - b.rank);
}
