// What the package offers in Node and in a browser alike.
export type { Direction, Hint } from '../coach/hint.ts';
export { InputError } from '../formats/input-error.ts';
export { HANDSHAPES, type HandshapeId } from '../inventory/handshapes.ts';
export type { Result } from '../pipeline/result.ts';
export type {
  HandLandmarks,
  HandsFrame,
  HandshapeReader,
  HandshapeStream,
  LiveResult,
  ReadOptions,
} from './reader.ts';
