import { Euler, MathUtils, Quaternion, Vector3, type EulerOrder } from 'three';
import { FINGERS, type Finger, type Landmarks } from '../hand/landmarks.ts';
import type { Pose } from '../inventory/pose.ts';

// The rigged right hand's measurements, in millimetres from the wrist, with the palm facing the viewer:
// x towards the thumb, y towards the fingertips, z out of the palm.
const RIG = {
  thumb: { base: [28.1, 36, 19.1], lengths: [32.5, 33.8, 22], roll: 0 },
  index: { base: [23.6, 88.6, 7.3], lengths: [45.3, 24.2, 19], roll: -3 },
  middle: { base: [1.8, 91.7, 2.5], lengths: [46.8, 27.6, 20], roll: 1 },
  ring: { base: [-17.4, 84.7, 6.5], lengths: [42.9, 26.6, 20], roll: 5 },
  little: { base: [-35, 73.9, 13.7], lengths: [34.6, 20.3, 18], roll: 11 },
} as const;

/** One person's hand, as multiples of the rig's, whose own fingers are unusually thin. */
export interface Proportions {
  palmWidth: number;
  fingerWidth: number;
  fingers: Readonly<Record<Finger, number>>;
}

export const USUAL_PROPORTIONS: Proportions = {
  palmWidth: 1,
  fingerWidth: 1.1,
  fingers: { thumb: 1, index: 1, middle: 1, ring: 1, little: 1 },
};

export interface Joint {
  position: Vector3;
  /** Turns +y along the bone that starts here, and +z towards its pad. */
  rotation: Quaternion;
}

export type Chain = readonly [base: Joint, second: Joint, third: Joint, tip: Joint];
export type Skeleton = Readonly<Record<Finger, Chain>>;

const euler = new Euler();

export function turn(x: number, y: number, z: number, order: EulerOrder = 'XYZ'): Quaternion {
  const { DEG2RAD } = MathUtils;
  return new Quaternion().setFromEuler(euler.set(x * DEG2RAD, y * DEG2RAD, z * DEG2RAD, order));
}

export function poseFinger(finger: Finger, angles: readonly number[], proportions: Proportions): Chain {
  const { base, lengths, roll } = RIG[finger];
  const [first = 0, second = 0, third = 0] = angles;
  const start: Joint = {
    position: new Vector3(base[0] * proportions.palmWidth, base[1], base[2]),
    // A finger's own roll is what makes the four converge as they close.
    rotation: finger === 'thumb' ? turn(second, -third, -first, 'ZXY') : turn(second, roll, -first, 'YXZ'),
  };
  const next = ({ position, rotation }: Joint, length: number, bend: number): Joint => ({
    position: new Vector3(0, length * proportions.fingers[finger], 0).applyQuaternion(rotation).add(position),
    rotation: turn(bend, 0, 0).premultiply(rotation),
  });
  const middle = next(start, lengths[0], angles.at(-2)!);
  const last = next(middle, lengths[1], angles.at(-1)!);
  return [start, middle, last, next(last, lengths[2], 0)];
}

export function poseSkeleton(pose: Pose, proportions = USUAL_PROPORTIONS): Skeleton {
  return Object.fromEntries(
    FINGERS.map((finger) => [finger, poseFinger(finger, pose[finger], proportions)]),
  ) as Skeleton;
}

/** The 21 joints in MediaPipe's order. */
export const jointPositions = (skeleton: Skeleton): Vector3[] => [
  new Vector3(),
  ...FINGERS.flatMap((finger) => skeleton[finger].map(({ position }) => position)),
];

/** The joints in the skeleton's own axes and millimetres, for measuring as a tracked hand is measured. */
export const poseLandmarks = (pose: Pose): Landmarks =>
  new Float32Array(jointPositions(poseSkeleton(pose)).flatMap((point) => point.toArray())) as Landmarks;
