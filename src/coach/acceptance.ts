import type { HandshapeId } from '../inventory/handshapes.ts';

/** The handshapes that this hand would pass as. */
export function acceptedShapes(
  top: readonly { handshape: HandshapeId; probability: number }[],
  threshold: number,
): HandshapeId[] {
  return top.filter(({ probability }) => probability >= threshold).map(({ handshape }) => handshape);
}
