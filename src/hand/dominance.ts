import { opposite, SIDES, type Frame, type Side } from './frame.ts';
import { palmLength, position, type Landmarks } from './landmarks.ts';
import { mean, sum } from './statistics.ts';
import { distance } from './vector.ts';

// What each cue is worth, in palm lengths of height. Chosen by agreement with each training signer's
// usual hand.
const WORTH_OF_PRESENCE = 2.5;
const WORTH_OF_PALM_PER_SECOND = 0.2;

/** Below this lead, the choice of dominant hand could have gone either way. */
export const UNCLEAR_LEAD = 0.8;

/** Live looks back this far, and changes hands only for a lead of this many palm lengths. */
const MEMORY_MS = 500;
const LEAD_TO_SWITCH = 0.9;

/** A dominant hand that has been gone this long gives way to the other, whatever its lead. */
const GONE_MS = 200;

/**
 * How far the right hand leads the left in being present, raised and active, in palm lengths.
 * Infinite when only one hand shows, and NaN when none does.
 */
export function rightHandLead(frames: readonly Frame[]): number {
  const [left, right] = SIDES.map((side) => frames.flatMap((frame) => frame[side] ?? [])) as [
    Landmarks[],
    Landmarks[],
  ];
  if (left.length === 0 || right.length === 0) return (right.length - left.length) * Infinity;

  const palm = mean([...left, ...right].map(palmLength));
  const seconds = Math.max(frames.at(-1)!.timeMs - frames[0]!.timeMs, 1) / 1000;
  const claim = (hands: Landmarks[]): number => {
    const path = hands.map(position);
    const height = -mean(path.map(([, y]) => y)) / palm;
    const travel = sum(path.slice(1).map((point, index) => distance(point, path[index]!))) / palm;
    return (
      height +
      (WORTH_OF_PRESENCE * hands.length) / frames.length +
      (WORTH_OF_PALM_PER_SECOND * travel) / seconds
    );
  };
  return claim(right) - claim(left);
}

export const dominantSide = (frames: readonly Frame[]): Side =>
  rightHandLead(frames) < 0 ? 'left' : 'right';

/** Follows the dominant hand through a live stream, without flipping between two hands that are level. */
export class DominantHand {
  #recent: Frame[] = [];
  #side: Side | undefined;

  /** Undefined when no hand has shown lately. */
  update(frame: Frame): Side | undefined {
    this.#recent = [...this.#recent.filter(({ timeMs }) => frame.timeMs - timeMs < MEMORY_MS), frame];
    const lead = rightHandLead(this.#recent);
    if (Number.isNaN(lead)) this.#side = undefined;
    else if (!this.#side || Math.abs(lead) > LEAD_TO_SWITCH) this.#side = lead < 0 ? 'left' : 'right';

    const side = this.#side;
    const isGone =
      side && !this.#recent.some((recent) => recent[side] && frame.timeMs - recent.timeMs < GONE_MS);
    if (isGone && frame[opposite(side)]) {
      this.#side = opposite(side);
      this.#recent = [frame];
    }
    return this.#side;
  }
}
