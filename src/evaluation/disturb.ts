import type { Frame } from '../hand/frame.ts';
import { mirror, palmLength, type Landmarks } from '../hand/landmarks.ts';
import type { Random } from '../hand/random.ts';

/** What the camera would see of the same signer with the other hand dominant. */
export const mirrorFrame = ({ timeMs, left, right }: Frame): Frame => ({
  timeMs,
  left: right && mirror(right),
  right: left && mirror(left),
});

/** Adds noise with a deviation of `palms` palm lengths to every coordinate. */
export function jitterFrame({ timeMs, left, right }: Frame, palms: number, random: Random): Frame {
  const shake = (hand: Landmarks): Landmarks => {
    const deviation = palms * palmLength(hand);
    return hand.map((value) => value + random.normal(deviation)) as Landmarks;
  };
  return { timeMs, left: left && shake(left), right: right && shake(right) };
}
