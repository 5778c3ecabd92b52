import { bodyPoint, type Body } from './body.ts';
import { bounds, correctAspect, FINGER_JOINTS, palmLength, type ImageLandmarks } from './landmarks.ts';

/** The tracker invents joints beyond the edge; a little way out, its guess is still good. */
const EDGE_ALLOWANCE = 0.015;

/** With a palm of fewer pixels, fingers blur into each other. */
const SMALLEST_PALM_PIXELS = 24;

export type FramingFault = 'cut-off' | 'too-small';

export interface PictureSize {
  width: number;
  height: number;
}

export function framingFault(hand: ImageLandmarks, { width, height }: PictureSize): FramingFault | undefined {
  // The wrist and the thumb's root may leave the picture without hiding the shape.
  const { left, top, right, bottom } = bounds(hand.subarray(3 * FINGER_JOINTS.thumb[1]));
  if (Math.min(left, top, 1 - right, 1 - bottom) < -EDGE_ALLOWANCE) return 'cut-off';
  if (palmLength(correctAspect(hand, width / height)) * height < SMALLEST_PALM_PIXELS) return 'too-small';
  return undefined;
}

/** The pose model guesses where shoulders are when it cannot see them. */
export const showsShoulders = (body: Body, aspect: number): boolean =>
  [bodyPoint(body, 'leftShoulder'), bodyPoint(body, 'rightShoulder')].every(
    ([x, y]) => x >= 0 && x <= aspect && y >= 0 && y <= 1,
  );
