import { mirrorBody, type Body } from './body.ts';
import { correctAspect, isUsable, mirror, type ImageLandmarks, type Landmarks } from './landmarks.ts';

export const SIDES = ['left', 'right'] as const;

/** Which hand it looks like in the unmirrored picture, and so which of the signer's hands it is. */
export type Side = (typeof SIDES)[number];

export const opposite = (side: Side): Side => (side === 'left' ? 'right' : 'left');

/** The hands in one picture, and the body if it was tracked. */
export interface Frame {
  timeMs: number;
  left?: Landmarks | undefined;
  right?: Landmarks | undefined;
  body?: Body | undefined;
}

/** Corrects for the picture's aspect, and leaves out a hand that is NaN or collapsed. */
export function toFrame(
  timeMs: number,
  hands: Partial<Record<Side, ImageLandmarks | undefined>>,
  aspect: number,
): Frame {
  const frame: Frame = { timeMs };
  for (const side of SIDES) {
    const hand = hands[side] && correctAspect(hands[side], aspect);
    if (hand && isUsable(hand)) frame[side] = hand;
  }
  return frame;
}

export const showsHand = (frame: Frame): boolean => SIDES.some((side) => frame[side]);

/** What the camera would see of the same signer with the other hand dominant. */
export const mirrorFrame = ({ timeMs, left, right, body }: Frame): Frame => ({
  timeMs,
  left: right && mirror(right),
  right: left && mirror(left),
  body: body && mirrorBody(body),
});

/** A frame that shows the dominant hand, mirrored if need be so that this is a right hand. */
export interface Sample {
  timeMs: number;
  hand: Landmarks;
  /** The non-dominant hand, in the same mirrored or unmirrored picture. */
  other: Landmarks | undefined;
}

export function toSample(frame: Frame, dominant: Side): Sample | undefined {
  const hand = frame[dominant];
  const other = frame[opposite(dominant)];
  if (!hand) return undefined;
  return dominant === 'right'
    ? { timeMs: frame.timeMs, hand, other }
    : { timeMs: frame.timeMs, hand: mirror(hand), other: other && mirror(other) };
}

export function toSamples(frames: readonly Frame[], dominant: Side): Sample[] {
  return frames.flatMap((frame) => toSample(frame, dominant) ?? []);
}
