import { toExcerpt, type Excerpt } from './excerpt.ts';
import type { Sample } from './frame.ts';
import { extensions } from './motion.ts';

export const WINDOW_MS = 400;

/** The still frame comes from the window's newest part, so that it cannot outlive even a subtle change. */
const RECENT_MS = 200;

/** A fingertip that moved this many palm lengths in or out belongs to another shape. */
const CHANGE_OF_SHAPE = 0.55;

/** Older frames go for less. The tail of a change looks like a sign, which is named by its first shape. */
const END_OF_A_CHANGE = 0.33;

/** The last few hundred milliseconds of the dominant hand, back to its last clear change of shape. */
export class SlidingWindow {
  #entries: { sample: Sample; extensions: number[] }[] = [];

  push(sample: Sample): Excerpt {
    const newest = { sample, extensions: extensions(sample.hand) };
    const lastStale = this.#entries.findLastIndex((entry) => {
      const ageMs = sample.timeMs - entry.sample.timeMs;
      const change = Math.max(
        ...entry.extensions.map((value, finger) => Math.abs(value - newest.extensions[finger]!)),
      );
      return ageMs > WINDOW_MS || change > (ageMs > RECENT_MS ? END_OF_A_CHANGE : CHANGE_OF_SHAPE);
    });
    this.#entries = [...this.#entries.slice(lastStale + 1), newest];

    const samples = this.#entries.map((entry) => entry.sample);
    return toExcerpt(
      samples,
      samples.filter(({ timeMs }) => sample.timeMs - timeMs <= RECENT_MS),
    );
  }

  clear(): void {
    this.#entries = [];
  }
}
