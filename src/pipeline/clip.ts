import type { Attempt } from '../coach/judge.ts';
import { DEFAULT_FPS } from '../formats/clip.ts';
import { dominantSide } from '../hand/dominance.ts';
import { clipExcerpt } from '../hand/excerpt.ts';
import { toSamples, type Frame, type Side } from '../hand/frame.ts';
import { groupBy, mean, minBy } from '../hand/statistics.ts';
import { rank, type Ranking } from '../recognizer/ranking.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';
import { LivePipeline } from './live.ts';
import type { Reading } from './reading.ts';

/** What a whole clip shows. */
export interface ClipReading extends Attempt {
  side: Side;
}

/** Undefined when the clip shows no hand. */
export type ClipReader = (
  recognizer: Recognizer,
  frames: readonly Frame[],
) => Promise<ClipReading | undefined>;

export async function readSide(
  recognizer: Recognizer,
  frames: readonly Frame[],
  side: Side,
): Promise<ClipReading | undefined> {
  const excerpt = clipExcerpt(frames, side);
  return (
    excerpt && {
      ...rank(recognizer.manifest.labels, (await recognizer.recognize(excerpt)).probabilities),
      side,
      still: excerpt.still.hand,
      trail: toSamples(frames, side),
    }
  );
}

export const readWhole: ClipReader = (recognizer, frames) =>
  readSide(recognizer, frames, dominantSide(frames));

/** A single frame becomes a second of video; anything longer is left as it is. */
export function heldForASecond(frames: readonly Frame[]): readonly Frame[] {
  if (frames.length !== 1) return frames;
  return Array.from({ length: DEFAULT_FPS }, (_, index) => ({
    ...frames[0],
    timeMs: (index * 1000) / DEFAULT_FPS,
  }));
}

function average(readings: readonly Reading[]): Ranking {
  const totals = new Map(readings[0]!.top.map(({ handshape }) => [handshape, 0]));
  for (const { handshape, probability } of readings.flatMap(({ top }) => top)) {
    totals.set(handshape, totals.get(handshape)! + probability / readings.length);
  }
  const top = [...totals].map(([handshape, probability]) => ({ handshape, probability }));
  return {
    top: top.sort((a, b) => b.probability - a.probability),
    none: mean(readings.map(({ none }) => none)),
  };
}

/**
 * Replays the clip through Live, and averages the frames of the shape that it named longest. If it never
 * named one, the shape that headed the list longest stands in.
 */
export const readLive: ClipReader = async (recognizer, frames) => {
  const pipeline = new LivePipeline(recognizer);
  const readings: Reading[] = [];
  for (const frame of heldForASecond(frames)) {
    const reading = await pipeline.push(frame);
    if (reading) readings.push(reading);
  }
  if (readings.length === 0) return undefined;

  const named = readings.filter(({ sure }) => sure);
  const shown = named.length > 0 ? named : readings;
  const spells = [...groupBy(shown, ({ top }) => top[0]!.handshape).values()];
  const confidence = (spell: Reading[]): number => mean(spell.map(({ top }) => top[0]!.probability));
  // Confidence is below 1, so it only settles ties.
  const longest = minBy(spells, (spell) => -spell.length - confidence(spell));
  const { side, still } = longest[Math.floor(longest.length / 2)]!;
  return { ...average(longest), side, still: still.hand, trail: toSamples(frames, side) };
};
