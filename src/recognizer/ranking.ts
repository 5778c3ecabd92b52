import type { HandshapeId } from '../inventory/handshapes.ts';
import { NONE, type Label } from '../inventory/labels.ts';

export interface Candidate {
  handshape: HandshapeId;
  probability: number;
}

export interface Ranking {
  /** Every handshape that the model knows, likeliest first. */
  top: Candidate[];
  /** The probability that the hand makes no ASL handshape. */
  none: number;
}

export function rank(labels: readonly Label[], probabilities: Float32Array): Ranking {
  const top = labels.flatMap((label, index) =>
    label === NONE ? [] : { handshape: label, probability: probabilities[index]! },
  );
  return {
    top: top.sort((a, b) => b.probability - a.probability),
    none: probabilities[labels.indexOf(NONE)] ?? 0,
  };
}
