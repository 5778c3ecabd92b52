import type { Box } from '../hand/landmarks.ts';
import type { Watch } from './sighting.ts';

/** Cells this coarse average a sensor's noise away, and are still narrower than a finger. */
const CELLS = 24;
/** Each is the mean of this many pixels across and down. */
const SAMPLES = 6;

/** The picture has changed when this many cells differ by this many levels of green, out of 255... */
const CHANGED_CELLS = 2;
const CHANGED_LEVELS = 10;
/** ...beyond what a tremor of this share of a cell would do to them. */
const TREMOR = 0.35;

interface Glance extends Watch {
  greens: number[];
}

function greensOf({ data, width, height }: ImageData, { left, top, right, bottom }: Box): number[] {
  const places = (from: number, to: number, size: number): number[] =>
    Array.from({ length: CELLS * SAMPLES }, (_, index) => {
      const share = from + ((to - from) * (index + 0.5)) / (CELLS * SAMPLES);
      return Math.min(size - 1, Math.max(0, Math.floor(share * size)));
    });
  const [xs, ys] = [places(left, right, width), places(top, bottom, height)];
  const greens = Array<number>(CELLS * CELLS).fill(0);
  for (let row = 0; row < ys.length; row++)
    for (let column = 0; column < xs.length; column++)
      greens[Math.floor(row / SAMPLES) * CELLS + Math.floor(column / SAMPLES)]! +=
        data[4 * (ys[row]! * width + xs[column]!) + 1]! / SAMPLES ** 2;
  return greens;
}

function isInside(box: Box | undefined, cell: number): boolean {
  const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)];
  return (
    box !== undefined &&
    x + 1 > CELLS * box.left &&
    x < CELLS * box.right &&
    y + 1 > CELLS * box.top &&
    y < CELLS * box.bottom
  );
}

function hasChanged(before: Glance, now: Glance): boolean {
  const changed = before.greens.filter((green, cell) => {
    const difference = Math.abs(now.greens[cell]! - green);
    if (difference <= CHANGED_LEVELS || isInside(before.except, cell) || isInside(now.except, cell))
      return false;
    const around = [-CELLS, -1, 0, 1, CELLS].map((step) => before.greens[cell + step] ?? green);
    return difference > CHANGED_LEVELS + TREMOR * (Math.max(...around) - Math.min(...around));
  });
  return changed.length >= CHANGED_CELLS;
}

/** Tells, for a twentieth of the cost of tracking, that a part of the picture is as it was when last tracked. */
export class ChangeWatch {
  #tracked: Glance | undefined;

  /** When the answer is false, the caller must track this picture, which later ones are compared with. */
  isUnchanged(picture: ImageData, watch: Watch | undefined): boolean {
    const [before, now] = [this.#tracked, watch && { ...watch, greens: greensOf(picture, watch.box) }];
    const isTrusted =
      before &&
      now &&
      JSON.stringify(before.box) === JSON.stringify(now.box) &&
      now.timeMs - before.timeMs < now.trustMs;
    // Time starts again with each file.
    if (isTrusted && now.timeMs > before.timeMs && !hasChanged(before, now)) return true;
    this.#tracked = now;
    return false;
  }
}
