// The three measures of Carbo and Nalisnick (2025), after Yin, Regier and Klein (2024). All are in degrees.
import { FINGER_JOINTS, FINGERS, joint, WRIST } from './landmarks.ts';
import { mean, sum } from './statistics.ts';
import { angleBetween, subtract } from './vector.ts';

/** How far each joint is bent, 0 being straight: thumb to little finger, three joints each from the base. */
export type JointAngles = readonly (readonly number[])[];

/**
 * The paper does not give its resting poses. These are a thumb hanging loose and a thumb lying along the
 * index finger.
 */
const RESTING_THUMBS = [
  [20, 15, 10],
  [30, 25, 15],
];

export function jointAngles(hand: Float32Array): JointAngles {
  return FINGERS.map((finger) => {
    const chain = [WRIST, ...FINGER_JOINTS[finger]].map((index) => joint(hand, index));
    const bones = chain.slice(1).map((end, index) => subtract(end, chain[index]!));
    return bones.slice(1).map((bone, index) => angleBetween(bone, bones[index]!));
  });
}

const gaps = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((angle, index) => Math.abs(angle - b[index]!));

/** Over every pair of the four fingers, the summed difference at each kind of joint. */
export function fingerIndependence([, ...fingers]: JointAngles): number {
  return sum(
    fingers.flatMap((finger, index) => fingers.slice(index + 1).flatMap((later) => gaps(finger, later))),
  );
}

/** The mean difference of the thumb's joints from the nearest resting pose. */
export function thumbEffort([thumb]: JointAngles): number {
  return Math.min(...RESTING_THUMBS.map((rest) => mean(gaps(rest, thumb!))));
}

/** The mean difference over all fifteen joints. */
export const handshapeDistance = (a: JointAngles, b: JointAngles): number => mean(gaps(a.flat(), b.flat()));
