// What is kept about a learner.
import type { HandshapeId } from '../inventory/handshapes.ts';

/** `helped` is a recall that needed the picture. `skipped` is never held against the learner. */
export const OUTCOMES = ['recalled', 'copied', 'helped', 'missed', 'skipped'] as const;

/** One finished step. Progress is only a log of these: all else is worked out, so two logs merge by union. */
export interface Result {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  target: string;
  outcome: (typeof OUTCOMES)[number];
  confusedWith: HandshapeId | null;
}

export interface TaughtShape {
  id: string;
  at: number;
  name: string;
  /** The handshape that this is the user's way of making; null for a new shape. */
  handshape: HandshapeId | null;
  /** Right hands, as 63 numbers each. Landmarks, unlike embeddings, outlive the model. */
  examples: number[][];
}

export interface Records {
  results: Result[];
  taught: TaughtShape[];
}
