import type { Finger } from '../hand/landmarks.ts';
import {
  LONG_FINGERS,
  splitThumb,
  type FingerState,
  type Form,
  type LongFinger,
} from '../inventory/types.ts';

export type Direction =
  'straighten' | 'bend' | 'out' | 'in' | 'spread' | 'together' | 'cross' | 'uncross' | 'turn' | 'trace';

export interface Hint {
  finger: Finger;
  direction: Direction;
  text: string;
}

const FINGER_WORDS: Record<FingerState, (fingers: string) => string> = {
  straight: (fingers) => `Straighten your ${fingers}`,
  leaning: (fingers) => `Lean your ${fingers} forward, kept straight`,
  flat: (fingers) => `Fold your ${fingers} at the knuckle, kept straight`,
  curved: (fingers) => `Curve your ${fingers} gently`,
  rounded: (fingers) => `Curve your ${fingers} to meet your thumb`,
  hooked: (fingers) => `Hook your ${fingers}`,
  curled: (fingers) => `Curl your ${fingers} to the top of your palm`,
  draped: (fingers) => `Fold your ${fingers} over your thumb`,
  closed: (fingers) => `Close your ${fingers} into your palm`,
};

const listOf = new Intl.ListFormat('en-GB');

/** `alike` are all the fingers that need this same correction, which is then given once for them all. */
export function fingerHint(
  finger: LongFinger,
  wanted: FingerState,
  direction: 'straighten' | 'bend',
  alike: LongFinger[],
): Hint {
  const names =
    alike.length === LONG_FINGERS.length
      ? 'fingers'
      : `${listOf.format(alike)} finger${alike.length > 1 ? 's' : ''}`;
  return { finger, direction, text: FINGER_WORDS[wanted](names) };
}

export function thumbHint(wanted: Form, direction: 'out' | 'in'): Hint {
  const { kind, finger } = splitThumb(wanted.thumb);
  const next = LONG_FINGERS[LONG_FINGERS.indexOf(finger) + 1];
  const text = {
    out: 'Stick your thumb out',
    'out-bent': 'Hold your thumb out, a little bent',
    beside: 'Rest your thumb along the side of your hand',
    across: 'Bring your thumb across your palm',
    opposed: 'Bring your thumb round to face your fingers, leaving a gap',
    'under-tips': 'Tuck your thumb under your fingertips',
    over: 'Bring your thumb across your closed fingers',
    touching: `Touch your thumb to the tip of your ${finger} finger`,
    against: `Rest your thumb against your ${finger} finger`,
    behind: `Tuck your thumb between your ${finger} and ${next} fingers`,
  }[kind];
  return { finger: 'thumb', direction, text };
}

export function spacingHint(wanted: Form, found: Form): Hint {
  if (wanted.spacing === 'crossed')
    return { finger: 'middle', direction: 'cross', text: 'Cross your middle finger over your index finger' };
  if (found.spacing === 'crossed')
    return { finger: 'middle', direction: 'uncross', text: 'Uncross your fingers' };
  return wanted.spacing === 'apart'
    ? { finger: 'index', direction: 'spread', text: 'Spread your fingers apart' }
    : { finger: 'index', direction: 'together', text: 'Keep your fingers together' };
}
