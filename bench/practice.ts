// Measures Practice on labelled holds: npm run bench:practice -- FILE...
import { readClipFiles, labelOf } from '../src/cli/clip-files.ts';
import { loadRecognizer } from '../src/cli/model-files.ts';
import type { Direction } from '../src/coach/hint.ts';
import { acceptedShapes, judge, type Attempt } from '../src/coach/judge.ts';
import { percent } from '../src/evaluation/markup.ts';
import { clipFrames } from '../src/formats/clip.ts';
import { toExcerpt } from '../src/hand/excerpt.ts';
import type { Finger } from '../src/hand/landmarks.ts';
import { groupBy, mean } from '../src/hand/statistics.ts';
import type { HandshapeId } from '../src/inventory/handshapes.ts';
import { NONE, type Label } from '../src/inventory/labels.ts';
import { shapeTarget } from '../src/inventory/targets.ts';
import { readWhole } from '../src/pipeline/clip.ts';
import { learn } from '../src/pipeline/taught-shapes.ts';

const EXAMPLES_TAUGHT = 5;

/** Pairs that differ in one finger, which is further out in the second. */
// prettier-ignore
const PAIRS: [HandshapeId, HandshapeId, Finger][] = [
  ['v', 'w', 'ring'], ['1', 'l', 'thumb'], ['i', 'y', 'thumb'], ['s', 'a', 'thumb'], ['4', '5', 'thumb'],
  ['v', '3', 'thumb'], ['1', 'v', 'middle'], ['1', 'h', 'middle'], ['l', '3', 'middle'], ['w', '4', 'little'],
  ['s', '1', 'index'], ['s', 'i', 'little'], ['bent_1', '1', 'index'], ['l', 'ily', 'little'], ['y', 'ily', 'index'],
];

interface Hold {
  label: Label;
  signer: string | null;
  attempt: Attempt;
  accepted: HandshapeId[];
}

const recognizer = await loadRecognizer('default');
const { accept } = recognizer.manifest.thresholds;
const share = (values: boolean[]): string => `${percent(mean(values.map(Number)))}% of ${values.length}`;

function hintsRight(holds: Hold[]): boolean[] {
  const check = (made: HandshapeId, wanted: HandshapeId, finger: Finger, direction: Direction): boolean[] =>
    holds
      .filter(({ label }) => label === made)
      .map(({ attempt }) => judge(shapeTarget(wanted), attempt, accept).hint)
      .map((hint) => hint?.finger === finger && hint.direction === direction);
  return PAIRS.flatMap(([less, more, finger]) => [
    ...check(less, more, finger, finger === 'thumb' ? 'out' : 'straighten'),
    ...check(more, less, finger, finger === 'thumb' ? 'in' : 'bend'),
  ]);
}

/** Teaches each shape of each signer as a new one, from examples spread through that signer's holds of it. */
async function teaching(holds: Hold[]): Promise<{ found: boolean[]; mistaken: boolean[] }> {
  const [found, mistaken]: [boolean[], boolean[]] = [[], []];
  for (const own of groupBy(holds, ({ signer }) => signer).values()) {
    const embeddings = new Map<Hold, Float32Array>();
    for (const hold of own) {
      const excerpt = toExcerpt([{ timeMs: 0, hand: hold.attempt.still, other: undefined }]);
      embeddings.set(hold, (await recognizer.recognize(excerpt)).embedding);
    }
    for (const [name, alike] of groupBy(own, ({ label }) => label)) {
      if (name === NONE || alike.length <= EXAMPLES_TAUGHT) continue;
      const shown = Array.from(
        { length: EXAMPLES_TAUGHT },
        (_, index) => alike[Math.floor((index * alike.length) / EXAMPLES_TAUGHT)]!,
      );
      const examples = shown.map(({ attempt }) => [...attempt.still]);
      const match = await learn(recognizer, [{ id: '', at: 0, name, handshape: null, examples }]);
      for (const hold of own.filter((other) => !shown.includes(other))) {
        (hold.label === name ? found : mistaken).push(match(embeddings.get(hold)!) !== undefined);
      }
    }
  }
  return { found, mistaken };
}

for (const path of process.argv.slice(2)) {
  const holds: Hold[] = [];
  for await (const { clip, place } of readClipFiles([path])) {
    const [label, attempt] = [labelOf(clip, place), await readWhole(recognizer, clipFrames(clip))];
    if (label && attempt)
      holds.push({ label, signer: clip.signer, attempt, accepted: acceptedShapes(attempt, accept) });
  }
  const shapes = holds.filter(({ label }) => label !== NONE);
  const inFile = new Set(shapes.map(({ label }) => label));
  const { found, mistaken } = await teaching(holds);
  console.log(path);
  console.table({
    'the right shape is accepted': share(
      shapes.map(({ label, accepted }) => accepted.some((id) => id === label)),
    ),
    "another of the file's shapes is accepted": share(
      shapes.map(({ label, accepted }) => accepted.some((id) => id !== label && inFile.has(id))),
    ),
    'shapes accepted per hand': mean(shapes.map(({ accepted }) => accepted.length)).toFixed(2),
    'anything is accepted for no ASL shape': share(
      holds.filter(({ label }) => label === NONE).map(({ accepted }) => accepted.length > 0),
    ),
    'the hint names the finger and direction': share(hintsRight(holds)),
    'a taught shape is recognised': share(found),
    'another shape is taken for it': share(mistaken),
  });
}
