import { FINGER_JOINTS, joint, palmLength, type Finger, type Landmarks } from '../hand/landmarks.ts';
import { palmAxes } from '../hand/palm.ts';
import { dot, subtract } from '../hand/vector.ts';
import type { Pose } from '../inventory/pose.ts';
import { poseLandmarks } from './skeleton.ts';

/** Fingers that the learner has exempted, and the pose that they are to be taken from. */
export interface Graft {
  fingers: readonly Finger[];
  pose: Pose;
}

/**
 * Puts the pose's own fingers on a right hand in place of the exempted ones. The model then judges the
 * rest, where it would otherwise call a hand with a stiff or missing finger another shape, or none.
 */
export function graft(hand: Landmarks, { fingers, pose }: Graft): Landmarks {
  const donor = poseLandmarks(pose);
  const [from, to] = [palmAxes(donor), palmAxes(hand)];
  const scale = palmLength(hand) / palmLength(donor);
  const grafted = hand.slice() as Landmarks;
  for (const [base, ...joints] of fingers.map((finger) => FINGER_JOINTS[finger])) {
    for (const index of joints) {
      const offset = subtract(joint(donor, index), joint(donor, base));
      const [across, along, out] = from.map((axis) => scale * dot(offset, axis)) as [number, number, number];
      grafted.set(
        joint(hand, base).map(
          (start, axis) => start + across * to[0][axis]! + along * to[1][axis]! + out * to[2][axis]!,
        ),
        3 * index,
      );
    }
  }
  return grafted;
}
