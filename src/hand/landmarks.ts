import { distance, type Vec3 } from './vector.ts';

export const JOINT_COUNT = 21;
export const VALUES_PER_HAND = JOINT_COUNT * 3;

export const WRIST = 0;
export const FINGERS = ['thumb', 'index', 'middle', 'ring', 'little'] as const;
export type Finger = (typeof FINGERS)[number];

/** MediaPipe's joint numbers, from the base of each finger to its tip. */
export const FINGER_JOINTS = {
  thumb: [1, 2, 3, 4],
  index: [5, 6, 7, 8],
  middle: [9, 10, 11, 12],
  ring: [13, 14, 15, 16],
  little: [17, 18, 19, 20],
} as const satisfies Record<Finger, readonly number[]>;

/** 21 x (x, y, z) as the tracker gives them: x and z are shares of the frame's width, y of its height. */
export type ImageLandmarks = Float32Array & { readonly units: 'image' };

/** 21 x (x, y, z), all in frame heights, so that lengths and angles are true. y points down, z away. */
export type Landmarks = Float32Array & { readonly units: 'frame heights' };

export function correctAspect(hand: ImageLandmarks, aspect: number): Landmarks {
  // A loop, since this runs on every frame of every clip and `map` takes five times as long.
  const corrected = hand.slice();
  for (let x = 0; x < corrected.length; x += 3) {
    corrected[x]! *= aspect;
    corrected[x + 2]! *= aspect;
  }
  return corrected as Landmarks;
}

export function mirror(hand: Landmarks): Landmarks {
  const mirrored = hand.slice();
  for (let x = 0; x < mirrored.length; x += 3) mirrored[x]! *= -1;
  return mirrored as Landmarks;
}

export function joint(hand: Float32Array, index: number): Vec3 {
  return [hand[index * 3]!, hand[index * 3 + 1]!, hand[index * 3 + 2]!];
}

/** The middle knuckle, which stands for the hand's position because it does not move with the fingers. */
export const position = (hand: Landmarks): Vec3 => joint(hand, FINGER_JOINTS.middle[0]);

/** From the wrist to the middle knuckle: the unit for everything that must not depend on distance. */
export const palmLength = (hand: Landmarks): number => distance(joint(hand, WRIST), position(hand));

/** False for NaN too. A larger number is no place in a picture, and would overflow in the networks. */
export const isCoordinate = (value: number): boolean => Math.abs(value) < 1e6;

/** False for a hand that was not found (NaN) or that the tracker collapsed to a point. */
export function isUsable(hand: Landmarks): boolean {
  return hand.every(isCoordinate) && palmLength(hand) > 1e-4;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In the units of `hand`. */
export function bounds(hand: Float32Array): Box {
  const xs = hand.filter((_, index) => index % 3 === 0);
  const ys = hand.filter((_, index) => index % 3 === 1);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
