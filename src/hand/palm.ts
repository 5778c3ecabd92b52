import { FINGER_JOINTS, joint, WRIST } from './landmarks.ts';
import { cross, subtract, unit, type Vec3 } from './vector.ts';

/** For a right hand: towards the thumb, towards the fingers, and out of the palm. */
export type PalmAxes = readonly [across: Vec3, along: Vec3, out: Vec3];

export const direction = (hand: Float32Array, from: number, to: number): Vec3 =>
  unit(subtract(joint(hand, to), joint(hand, from)));

export function palmAxes(hand: Float32Array): PalmAxes {
  const along = direction(hand, WRIST, FINGER_JOINTS.middle[0]);
  const out = unit(cross(direction(hand, FINGER_JOINTS.little[0], FINGER_JOINTS.index[0]), along));
  return [cross(along, out), along, out];
}
