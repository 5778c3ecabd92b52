import type { HandshapeId } from './handshapes.ts';
import type { View } from './pose.ts';
import type { Form } from './types.ts';

/** What a letter or digit asks for beyond its handshape. */
export interface SymbolRules {
  /** Replaces the handshape's description. */
  description: string;
  /** How a person facing the signer sees it, where that is not the handshape's own view. */
  view?: View;
  /** Its own pose, where that is not the handshape's citation form. */
  form?: Partial<Form>;
  /** Where the index finger points. */
  pointing?: 'up' | 'sideways' | 'level-or-down' | 'down';
  /** Another handshape that is a common way to make it. */
  alsoMadeAs?: HandshapeId;
  palmOut?: true;
  /** The thumb must lie against the hand, although the handshape allows it to stick out. */
  thumbAgainstHand?: true;
  path?: 'J' | 'Z';
}

const palmOut = (description: string): SymbolRules => ({
  description: `${description} Your palm faces out.`,
  palmOut: true,
});

/** Letters and digits that are not listed ask for their handshape alone, so 1 to 5 pass palm in or out. */
export const SYMBOL_RULES: Partial<Record<string, SymbolRules>> = {
  A: { description: 'A fist with the thumb resting against its side.', thumbAgainstHand: true },
  E: { description: 'The fingertips curl down to the thumb, or just above it.', alsoMadeAs: 'closed_e' },
  G: {
    description: 'The index finger and thumb point sideways, parallel and a little apart.',
    view: { yaw: 165, pitch: 25, roll: -85 },
    form: { fingers: ['leaning', 'closed', 'closed', 'closed'], thumb: 'beside' },
    pointing: 'sideways',
  },
  H: {
    description: 'The index and middle fingers, straight and together, point sideways.',
    view: { yaw: 170, pitch: 0, roll: -85 },
    pointing: 'sideways',
  },
  J: {
    description: 'Make an I, and draw a J with the little finger: down, then curving inwards.',
    path: 'J',
  },
  K: {
    description: 'The index finger points up, the middle finger leans forward, and the thumb touches it.',
    pointing: 'up',
  },
  M: { description: 'Three fingers lie over the thumb, curled or straight.', alsoMadeAs: 'flat_m' },
  N: { description: 'Two fingers lie over the thumb, curled or straight.', alsoMadeAs: 'flat_n' },
  P: {
    description: 'A K tipped forward, so that the middle finger points down.',
    view: { yaw: -105, pitch: 0, roll: -100 },
    form: { fingers: ['straight', 'flat', 'closed', 'closed'] },
    pointing: 'level-or-down',
  },
  Q: {
    description: 'A G with the index finger and thumb pointing down.',
    view: { yaw: 60, pitch: 0, roll: 115 },
    pointing: 'down',
  },
  U: { description: 'The index and middle fingers, straight and together, point up.', pointing: 'up' },
  Z: { description: 'Draw a Z in the air with the index finger, as you would write it.', path: 'Z' },
  6: palmOut('The little finger meets the thumb.'),
  7: palmOut('The ring finger meets the thumb.'),
  8: palmOut('The middle finger meets the thumb.'),
  9: palmOut('The index finger meets the thumb.'),
};
