import type { HandshapeId } from './handshapes.ts';
import type { Reference } from './pose.ts';
import poses from './poses.json' with { type: 'json' };

/** Model-labelled: `npm run fit-poses` writes them, and no signer has reviewed them. */
export const REFERENCES = poses as unknown as Readonly<Record<HandshapeId, Reference>>;

/** False for a pose that rests on its description alone. */
export const isVerified = (id: HandshapeId): boolean => REFERENCES[id].evidence.people > 0;
