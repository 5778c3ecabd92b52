import { showsHand, type Frame } from '../hand/frame.ts';
import { median } from '../hand/statistics.ts';
import { resampleBody } from '../hand/sign-excerpt.ts';
import { LIST_COLUMNS, MAX_FRAMES, TEXT_COLUMNS, type Clip } from './clip.ts';

export type ClipText = Pick<Clip, 'id'> & Partial<Pick<Clip, (typeof TEXT_COLUMNS)[number]>>;

/** A clip has one frame rate, so each of its frames is the nearest of those tracked. */
function evenlySpaced(frames: readonly Frame[]): { frames: Frame[]; fps: number | null } {
  if (frames.length < 2) return { frames: [...frames], fps: null };
  const durationMs = frames.at(-1)!.timeMs - frames[0]!.timeMs;
  const usualMs = median(frames.slice(1).map(({ timeMs }, index) => timeMs - frames[index]!.timeMs));
  const steps = Math.min(MAX_FRAMES - 1, Math.round(durationMs / usualMs));
  let nearest = 0;
  const spaced = Array.from({ length: steps + 1 }, (_, step) => {
    const timeMs = frames[0]!.timeMs + (durationMs * step) / steps;
    const offBy = (index: number): number => Math.abs((frames[index]?.timeMs ?? Infinity) - timeMs);
    while (offBy(nearest + 1) < offBy(nearest)) nearest++;
    return { ...frames[nearest]!, timeMs };
  });
  return { frames: spaced, fps: (1000 * steps) / durationMs };
}

/** From the first frame that shows a hand to the last. The body is filled in between the frames that have it. */
export function framesToClip(tracked: readonly Frame[], aspect: number, text: ClipText): Clip {
  const { frames, fps } = evenlySpaced(
    tracked.slice(Math.max(0, tracked.findIndex(showsHand)), tracked.findLastIndex(showsHand) + 1),
  );
  const hand = (side: 'left' | 'right'): Clip['left'] => {
    if (!frames.some((frame) => frame[side])) return null;
    const values = new Float32Array(frames.length * LIST_COLUMNS[side]).fill(NaN);
    frames.forEach((frame, index) => values.set(frame[side] ?? [], index * LIST_COLUMNS[side]));
    // Back from frame heights by the clip's one aspect, which stays right even if a phone was turned.
    return values.map((value, index) => (index % 3 === 1 ? value : value / aspect));
  };
  const hasBody = frames.length > 0 && tracked.some(({ body }) => body);
  const pose = hasBody
    ? resampleBody(
        tracked,
        frames.map(({ timeMs }) => timeMs),
      ).map((value, index) => (index % 2 === 1 ? value : value / aspect))
    : null;
  const blank = Object.fromEntries(TEXT_COLUMNS.map((column) => [column, null])) as Required<
    Omit<ClipText, 'id'>
  >;
  return {
    ...blank,
    ...text,
    aspect,
    fps,
    frames: frames.length,
    left: hand('left'),
    right: hand('right'),
    pose,
  };
}
