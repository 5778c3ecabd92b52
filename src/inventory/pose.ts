import type { JointAngles } from '../hand/biomechanics.ts';
import type { LongFinger } from './types.ts';

/** In degrees. Spread is towards the thumb; the other three bend towards the palm. */
export type FingerAngles = readonly [spread: number, knuckle: number, middle: number, tip: number];

/**
 * In degrees. Swing is away from the index finger in the palm's plane, lift is out of that plane, and
 * roll turns the pad towards the fingers; then the two joints bend.
 */
export type ThumbAngles = readonly [swing: number, lift: number, roll: number, knuckle: number, tip: number];

export type Pose = Readonly<Record<LongFinger, FingerAngles> & { thumb: ThumbAngles }>;

/** How many real training examples stand behind a shape. */
export interface Evidence {
  holds: number;
  signs: number;
  people: number;
}

export interface Reference {
  pose: Pose;
  /** The pose as measured on its landmarks, for comparing a tracked hand with it. */
  angles: JointAngles;
  evidence: Evidence;
}

/** In degrees. All zero shows the palm, fingers up; positive yaw turns the thumb's side to the camera. */
export interface View {
  yaw: number;
  /** Positive tips the fingers towards the camera. */
  pitch: number;
  /** In the picture's plane, anticlockwise. */
  roll: number;
}
