import { shoulders, VALUES_PER_BODY, type Body } from './body.ts';
import { rightHandLead, UNCLEAR_LEAD } from './dominance.ts';
import { mirrorFrame, showsHand, SIDES, type Frame, type Side } from './frame.ts';
import { position, VALUES_PER_HAND } from './landmarks.ts';

/** How many frames a sign network reads. Each model's manifest records it, and loading checks it. */
export const SIGN_FRAMES = 32;

/** A hand more than this many shoulder widths below the shoulders is at rest. */
const RESTING_DEPTH = 1.1;

/** A hand is taken to have moved in a straight line through a gap of up to this long. */
const LONGEST_BRIDGED_GAP_MS = 250;

/** Beside a longer gap, the hand stays where it was seen for this long. */
const LINGER_MS = 40;

/** With fewer raised frames than this, the sign was made low down, and nothing counts as rest. */
const FEWEST_RAISED_FRAMES = 3;

/** A whole sign at `SIGN_FRAMES` even times, as a right-dominant signer makes it. Absent parts are zeros. */
export interface SignExcerpt {
  hand: Float32Array;
  other: Float32Array;
  body: Float32Array;
}

/** Whether either hand is up in signing space. Without a body, any hand in view is. */
export function isRaised(frame: Frame, body: Body | undefined): boolean {
  const line = body && shoulders(body);
  const lowest = line ? line.y + RESTING_DEPTH * line.width : Infinity;
  return SIDES.some((side) => frame[side] && position(frame[side])[1] < lowest);
}

/** The sides that may be dominant, likelier first. Empty when no hand shows. */
export function dominantCandidates(frames: readonly Frame[]): Side[] {
  const lead = rightHandLead(frames);
  const sides: Side[] = lead < 0 ? ['left', 'right'] : ['right', 'left'];
  return Number.isNaN(lead) ? [] : sides.slice(0, Math.abs(lead) < UNCLEAR_LEAD ? 2 : 1);
}

function resample(
  frames: readonly Frame[],
  part: Side | 'body',
  timesMs: number[],
): Float32Array<ArrayBuffer> {
  const [size, longestGapMs, lingerMs] =
    part === 'body'
      ? [VALUES_PER_BODY, Infinity, Infinity]
      : [VALUES_PER_HAND, LONGEST_BRIDGED_GAP_MS, LINGER_MS];
  const seen = frames.filter((frame) => frame[part]);
  const values = new Float32Array(timesMs.length * size);
  let next = 0;
  timesMs.forEach((timeMs, slot) => {
    while (seen[next] && seen[next]!.timeMs <= timeMs) next++;
    const [before, after] = [seen[next - 1], seen[next]];
    if (before && after && after.timeMs - before.timeMs <= longestGapMs) {
      const share = (timeMs - before.timeMs) / (after.timeMs - before.timeMs);
      const [from, to] = [before[part]!, after[part]!];
      for (let index = 0; index < size; index++)
        values[slot * size + index] = from[index]! + share * (to[index]! - from[index]!);
    } else {
      const near = [before, after].find((frame) => frame && Math.abs(frame.timeMs - timeMs) <= lingerMs);
      if (near) values.set(near[part]!, slot * size);
    }
  });
  return values;
}

/** The body at each time, from the frames that have one. */
export const resampleBody = (frames: readonly Frame[], timesMs: number[]): Float32Array<ArrayBuffer> =>
  resample(frames, 'body', timesMs);

/**
 * Cuts the rest at each end, and interpolates, so that neither the frame rate nor how seldom the body was
 * tracked changes much. `frames` must show a hand.
 */
export function signExcerpt(frames: readonly Frame[], dominant: Side): SignExcerpt {
  const facing = dominant === 'right' ? frames : frames.map(mirrorFrame);
  const bodies = facing.flatMap(({ body }) => body ?? []);
  const raised = facing.filter((frame) => isRaised(frame, bodies[bodies.length >> 1]));
  const span = raised.length >= FEWEST_RAISED_FRAMES ? raised : facing.filter(showsHand);
  const [startMs, endMs] = [span[0]!.timeMs, span.at(-1)!.timeMs];
  const timesMs = Array.from(
    { length: SIGN_FRAMES },
    (_, slot) => startMs + ((endMs - startMs) * slot) / (SIGN_FRAMES - 1),
  );
  return {
    hand: resample(facing, 'right', timesMs),
    other: resample(facing, 'left', timesMs),
    body: resample(facing, 'body', timesMs),
  };
}
