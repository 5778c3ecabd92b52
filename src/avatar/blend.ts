import { FINGERS } from '../hand/landmarks.ts';
import type { Pose } from '../inventory/pose.ts';

/** The pose that lies a share `amount` of the way from one to the other. */
export function blendPoses(from: Pose, to: Pose, amount: number): Pose {
  const fingers = FINGERS.map((finger) => [
    finger,
    from[finger].map((angle, index) => angle + amount * (to[finger][index]! - angle)),
  ]);
  return Object.fromEntries(fingers) as Pose;
}
