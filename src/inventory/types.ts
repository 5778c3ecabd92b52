import type { Finger } from '../hand/landmarks.ts';

export const LONG_FINGERS = ['index', 'middle', 'ring', 'little'] as const satisfies Finger[];
export type LongFinger = (typeof LONG_FINGERS)[number];

export type FingerState =
  | 'straight'
  | 'leaning' // straight, and tilted part of the way forward
  | 'flat' // straight, and folded at the knuckle
  | 'curved'
  | 'rounded' // curved far enough to meet the thumb
  | 'hooked' // upright from the knuckle, and bent at the other two joints
  | 'curled' // hooked so tightly that the tip nears the top of the palm
  | 'draped' // folded over the thumb
  | 'closed';

export type ThumbState =
  | 'out'
  | 'out-bent'
  | 'beside' // along the side of the index finger
  | 'across' // folded over the palm
  | 'opposed' // in front of the palm, facing the fingers
  | 'under-tips' // across the palm, with the fingertips on it
  | `over-${LongFinger}` // holds that closed finger down
  | `touching-${LongFinger}` // tip to tip
  | `against-${LongFinger}` // its tip on that finger's middle joint
  | `behind-${LongFinger}`; // passes under that finger, and shows on its far side

type WithoutFinger<State> = State extends `${infer Kind}-${LongFinger}` ? Kind : State;
export type ThumbKind = WithoutFinger<ThumbState>;

/** A thumb that names no finger is taken to work with the index finger. */
export function splitThumb(state: ThumbState): { kind: ThumbKind; finger: LongFinger } {
  const finger = LONG_FINGERS.find((name) => state.endsWith(name));
  return { kind: (finger ? state.split('-')[0] : state) as ThumbKind, finger: finger ?? 'index' };
}

export type Spacing = 'together' | 'apart' | 'crossed';

/** What each finger does. Unlike ASL-LEX's features, this tells every two handshapes apart. */
export interface Form {
  /** Index to little. */
  fingers: readonly [FingerState, FingerState, FingerState, FingerState];
  thumb: ThumbState;
  spacing: Spacing;
}

/** The commonest values among the shape's signs in ASL-LEX 2.0. */
export interface Phonology {
  /** Initials, with `p` for the little finger. Selected is not extended: `w` selects the little finger. */
  selectedFingers: string;
  flexion: 'FullyOpen' | 'Flat' | 'Curved' | 'Bent' | 'FullyClosed' | 'Stacked' | 'Crossed' | null;
  /** Null where ASL-LEX does not code it. */
  spread: boolean | null;
  thumbPosition: 'Open' | 'Closed';
  thumbContact: boolean | null;
}

export interface Variant extends Partial<Form> {
  description: string;
}

export interface Handshape extends Form {
  name: string;
  aliases?: readonly string[];
  /** The letters and digits made with it. */
  symbols?: readonly string[];
  description: string;
  phonology: Phonology;
  /** Other ways to form it that count as the same shape. */
  variants?: readonly Variant[];
}

export const phonology = (
  selectedFingers: Phonology['selectedFingers'],
  flexion: Phonology['flexion'],
  spread: Phonology['spread'],
  thumbPosition: Phonology['thumbPosition'],
  thumbContact: Phonology['thumbContact'],
): Phonology => ({ selectedFingers, flexion, spread, thumbPosition, thumbContact });
