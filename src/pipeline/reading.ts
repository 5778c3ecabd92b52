import type { Judgement } from '../coach/judge.ts';
import type { Sample, Side } from '../hand/frame.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import type { Named } from '../inventory/holds.ts';
import type { Ranking } from '../recognizer/ranking.ts';
import type { TaughtMatch } from './taught-shapes.ts';

/** What the live pipeline makes of one frame. */
export interface Reading extends Ranking {
  /** Whether the first of `top` is likely enough to name. */
  sure: boolean;
  side: Side;
  /** The window's lowest-motion frame, mirrored to a right hand. */
  still: Sample;
  latest: Sample;
  taught: TaughtMatch | undefined;
  /** Present when there is a task. */
  judgement: Judgement | undefined;
}

/** The shape that Live names, if it names one. */
export const named = (reading: Reading | undefined): Named | undefined =>
  reading?.sure ? { hand: reading.side, ...reading.top[0]! } : undefined;

export const namedShape = (reading: Reading | undefined): HandshapeId | undefined =>
  named(reading)?.handshape;
