import { dominantSide } from './dominance.ts';
import { toSamples, type Frame, type Sample, type Side } from './frame.ts';
import { palmLength, position } from './landmarks.ts';
import { stillest } from './motion.ts';
import { median } from './statistics.ts';

/** How many frames every network reads. Each model's manifest records it, and loading checks it. */
export const EXCERPT_FRAMES = 12;

/** A hand this many palm lengths below its usual height is on its way from or to rest. */
const RESTING_DROP = 1.5;

/** What a network reads, whether it comes from a whole sign, the live window or one frame. */
export interface Excerpt {
  /** Always `EXCERPT_FRAMES` long, evenly spaced in time; samples repeat when there are too few. */
  frames: Sample[];
  still: Sample;
}

/** `samples` must not be empty. The still frame is chosen among `candidates`. */
export function toExcerpt(samples: readonly Sample[], candidates = samples): Excerpt {
  const startMs = samples[0]!.timeMs;
  const durationMs = samples.at(-1)!.timeMs - startMs;
  let nearest = 0;
  const frames = Array.from({ length: EXCERPT_FRAMES }, (_, slot) => {
    const timeMs = startMs + (durationMs * (slot + 0.5)) / EXCERPT_FRAMES;
    const offBy = (index: number): number => Math.abs((samples[index]?.timeMs ?? Infinity) - timeMs);
    // The margin keeps a tie from being settled by rounding, which depends on when the clip began.
    while (offBy(nearest + 1) < offBy(nearest) - 1e-6) nearest++;
    return samples[nearest]!;
  });
  return { frames, still: stillest(candidates) };
}

/** Cuts the rise from rest and the fall back to it, where the stillest frame would otherwise be found. */
export function trimRest(samples: readonly Sample[]): Sample[] {
  const depths = samples.map(({ hand }) => position(hand)[1]);
  const lowest = median(depths) + RESTING_DROP * median(samples.map(({ hand }) => palmLength(hand)));
  const isRaised = (depth: number): boolean => depth <= lowest;
  return samples.slice(depths.findIndex(isRaised), depths.findLastIndex(isRaised) + 1);
}

/** The excerpt for a whole clip; undefined when it shows no hand. */
export function clipExcerpt(
  frames: readonly Frame[],
  side: Side = dominantSide(frames),
): Excerpt | undefined {
  const samples = toSamples(frames, side);
  return samples.length === 0 ? undefined : toExcerpt(trimRest(samples));
}
