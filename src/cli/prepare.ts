import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { featuresOf } from '../formats/asl-lex.ts';
import { clipFrames, splitOf, TEXT_COLUMNS } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import { EXCERPT_FRAMES } from '../hand/excerpt.ts';
import type { Sample } from '../hand/frame.ts';
import { VALUES_PER_HAND } from '../hand/landmarks.ts';
import { Random } from '../hand/random.ts';
import { SIGN_FRAMES } from '../hand/sign-excerpt.ts';
import { FEATURES } from '../inventory/features.ts';
import { glossKey } from '../inventory/gloss.ts';
import { LABELS, PAPER_LABELS } from '../inventory/labels.ts';
import { EXCERPT_KINDS, trainingExcerpts } from '../pipeline/training-excerpts.ts';
import { SIGN_TAKES, trainingSigns } from '../pipeline/training-signs.ts';
import { labelOf, readClipFiles, readLexiconFile } from './clip-files.ts';

const FILES = ['samples.f32', 'excerpts.i32', 'signs.f32', 'clips.jsonl'] as const;

function packSamples(samples: readonly Sample[]): Float32Array {
  const packed = new Float32Array(samples.length * 2 * VALUES_PER_HAND);
  samples.forEach(({ hand, other }, index) => {
    packed.set(hand, 2 * index * VALUES_PER_HAND);
    if (other) packed.set(other, (2 * index + 1) * VALUES_PER_HAND);
  });
  return packed;
}

/** Writes the arrays that training reads; docs/formats.md describes them. */
export async function prepare(
  paths: string[],
  { output, split, ...options }: { output: string; split?: string; lexicon?: string | undefined },
): Promise<void> {
  const lexicon = options.lexicon === undefined ? undefined : await readLexiconFile(options.lexicon);
  mkdirSync(output, { recursive: true });
  const partial = (name: string): string => join(output, `${name}.partial`);
  const descriptors = FILES.map((name) => openSync(partial(name), 'w'));
  const [samplesFile, excerptsFile, signsFile, clipsFile] = descriptors as [number, number, number, number];
  const [random, signRandom] = [new Random(0), new Random(1)];
  const counts = { clips: 0, samples: 0, excerpts: 0, skipped: 0 };

  try {
    for await (const { clip, place } of readClipFiles(paths)) {
      if (split && splitOf(clip) !== split) continue;
      const entry = lexicon?.byCode(clip.asllex_code);
      const handshape = labelOf(clip, place) ?? entry?.handshape;
      clip.handshape = handshape ?? null;
      const frames = clipFrames(clip);
      const excerpts = [...trainingExcerpts(frames, random)];
      if (excerpts.length === 0) {
        counts.skipped++;
        continue;
      }
      const samples = [...new Set(excerpts.flatMap(([, { still, frames }]) => [still, ...frames]))];
      const rowOf = new Map(samples.map((sample, index) => [sample, counts.samples + index]));
      const rows = excerpts.flatMap(([kind, { still, frames }]) => [
        counts.clips,
        EXCERPT_KINDS.indexOf(kind),
        ...[still, ...frames].map((sample) => rowOf.get(sample)!),
      ]);
      const description = {
        ...Object.fromEntries((['id', 'frames', ...TEXT_COLUMNS] as const).map((key) => [key, clip[key]])),
        gloss_key: glossKey(clip.gloss ?? ''),
        entry: entry?.id ?? null,
        features: featuresOf(handshape, entry),
      };

      writeFileSync(samplesFile, packSamples(samples));
      writeFileSync(excerptsFile, new Int32Array(rows));
      for (const { hand, other, body } of clip.frames > 1 ? trainingSigns(frames, signRandom) : [])
        for (const part of [hand, other, body]) writeFileSync(signsFile, part);
      writeFileSync(clipsFile, `${JSON.stringify(description)}\n`);
      counts.clips++;
      counts.samples += samples.length;
      counts.excerpts += excerpts.length;
    }
    if (counts.clips === 0)
      throw new InputError(`No ${split ? `"${split}" ` : ''}clip in these files shows a hand.`);
    for (const name of FILES) renameSync(partial(name), join(output, name));
  } finally {
    descriptors.forEach(closeSync);
    for (const name of FILES) rmSync(partial(name), { force: true });
  }

  const layout = {
    frames: EXCERPT_FRAMES,
    kinds: EXCERPT_KINDS,
    labels: LABELS,
    paperLabels: PAPER_LABELS,
    signFrames: SIGN_FRAMES,
    signTakes: SIGN_TAKES,
    features: FEATURES,
    counts,
  };
  writeFileSync(join(output, 'layout.json'), JSON.stringify(layout));
  console.error(`Prepared ${counts.clips} clips in ${output}; left out ${counts.skipped} that show no hand.`);
}
