import { mirror, type Landmarks } from './landmarks.ts';

export const SIDES = ['left', 'right'] as const;

/** Which hand it looks like in the unmirrored picture, and so which of the signer's hands it is. */
export type Side = (typeof SIDES)[number];

export const opposite = (side: Side): Side => (side === 'left' ? 'right' : 'left');

/** The hands in one picture. */
export interface Frame {
  timeMs: number;
  left?: Landmarks | undefined;
  right?: Landmarks | undefined;
}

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
