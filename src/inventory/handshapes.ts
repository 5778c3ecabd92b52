import { FISTS_SHAPES } from './shapes/fists.ts';
import { INDEX_FINGER_SHAPES } from './shapes/index-finger.ts';
import { LITTLE_FINGER_SHAPES } from './shapes/little-finger.ts';
import { ONE_FINGER_DOWN_SHAPES } from './shapes/one-finger-down.ts';
import { TWO_FINGERS_SHAPES } from './shapes/two-fingers.ts';
import { WHOLE_HAND_SHAPES } from './shapes/whole-hand.ts';
import type { Form, Handshape } from './types.ts';

const SHAPES = {
  ...INDEX_FINGER_SHAPES,
  ...TWO_FINGERS_SHAPES,
  ...WHOLE_HAND_SHAPES,
  ...FISTS_SHAPES,
  ...ONE_FINGER_DOWN_SHAPES,
  ...LITTLE_FINGER_SHAPES,
};

/** ASL-LEX's `Handshape.2.0` values, and the fingerspelled fists `m` and `n`. */
export type HandshapeId = `${keyof typeof SHAPES}`;

export const HANDSHAPES: Readonly<Record<HandshapeId, Handshape>> = SHAPES;

export const HANDSHAPE_IDS = (Object.keys(SHAPES) as HandshapeId[]).sort();

/** The citation form first, then the accepted variants. */
export function formsOf(id: HandshapeId): Form[] {
  const { fingers, thumb, spacing, variants = [] } = HANDSHAPES[id];
  return [{}, ...variants].map((variant) => ({ fingers, thumb, spacing, ...variant }));
}
