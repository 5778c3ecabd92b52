import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clipFrames, splitOf, TEXT_COLUMNS } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import { EXCERPT_FRAMES } from '../hand/excerpt.ts';
import type { Sample } from '../hand/frame.ts';
import { VALUES_PER_HAND } from '../hand/landmarks.ts';
import { Random } from '../hand/random.ts';
import { LABELS, PAPER_LABELS } from '../inventory/labels.ts';
import { EXCERPT_KINDS, trainingExcerpts } from '../pipeline/training-excerpts.ts';
import { labelOf, readClipFiles } from './clip-files.ts';

const FILES = ['samples.f32', 'excerpts.i32', 'clips.jsonl'] as const;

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
  { output, split }: { output: string; split?: string },
): Promise<void> {
  mkdirSync(output, { recursive: true });
  const partial = (name: string): string => join(output, `${name}.partial`);
  const descriptors = FILES.map((name) => openSync(partial(name), 'w'));
  const [samplesFile, excerptsFile, clipsFile] = descriptors as [number, number, number];
  const random = new Random(0);
  const counts = { clips: 0, samples: 0, excerpts: 0, skipped: 0 };

  try {
    for await (const { clip, place } of readClipFiles(paths)) {
      if (split && splitOf(clip) !== split) continue;
      clip.handshape = labelOf(clip, place) ?? null;
      const excerpts = [...trainingExcerpts(clipFrames(clip), random)];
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
      const description = Object.fromEntries(
        (['id', 'frames', ...TEXT_COLUMNS] as const).map((key) => [key, clip[key]]),
      );

      writeFileSync(samplesFile, packSamples(samples));
      writeFileSync(excerptsFile, new Int32Array(rows));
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
    counts,
  };
  writeFileSync(join(output, 'layout.json'), JSON.stringify(layout));
  console.error(`Prepared ${counts.clips} clips in ${output}; left out ${counts.skipped} that show no hand.`);
}
