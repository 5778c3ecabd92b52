// ASL-LEX's features and values in plain words.
import type { Feature } from './features.ts';
import { HANDSHAPES, type HandshapeId } from './handshapes.ts';

type Words = Partial<Record<string, string>>;

const YES_NO: Words = { 0: 'No', 1: 'Yes', NA: 'Does not apply' };

// prettier-ignore
const PLACES: Words = {
  Neutral: 'In front of the body', NA: 'Nowhere else', Other: 'Somewhere else', OtherAway: 'Away from somewhere else',
  HeadTop: 'Top of the head', Forehead: 'Forehead', Eye: 'Eye', CheekNose: 'Cheek or nose', UpperLip: 'Upper lip',
  Mouth: 'Mouth', Chin: 'Chin', UnderChin: 'Under the chin', HeadAway: 'Away from the head',
  Neck: 'Neck', Shoulder: 'Shoulder', Clavicle: 'Collarbone', TorsoTop: 'Upper chest', TorsoMid: 'Lower chest',
  TorsoBottom: 'Stomach', Waist: 'Waist', Hips: 'Hips', BodyAway: 'Away from the body',
  UpperArm: 'Upper arm', ElbowBack: 'Back of the elbow', ForearmBack: 'Back of the forearm',
  ForearmFront: 'Inside of the forearm', ForearmUlnar: 'Forearm, little-finger side', ForearmRadial: 'Forearm, thumb side',
  WristBack: 'Back of the wrist', WristFront: 'Inside of the wrist', ArmAway: 'Away from the arm',
  Palm: 'Other palm', PalmBack: 'Back of the other hand', Heel: 'Heel of the other hand', HandAway: 'Away from the other hand',
  FingerFront: 'Front of the other fingers', FingerBack: 'Back of the other fingers', FingerTip: 'Other fingertips',
  FingerRadial: 'Other fingers, thumb side', FingerUlnar: 'Other fingers, little-finger side',
};

// prettier-ignore
export const FEATURE_WORDS: Record<Feature, { title: string; values: Words }> = {
  Handshape: { title: 'Handshape', values: {} },
  MajorLocation: {
    title: 'Where',
    values: { ...PLACES, Head: 'At the head', Body: 'On the body', Arm: 'On the other arm', Hand: 'At the other hand' },
  },
  MinorLocation: { title: 'Starts at', values: PLACES },
  SecondMinorLocation: { title: 'Moves to', values: PLACES },
  Contact: { title: 'Touches', values: YES_NO },
  Movement: {
    title: 'Path',
    values: {
      Straight: 'Straight', Curved: 'An arc', Circular: 'A circle', BackAndForth: 'Back and forth',
      'Z-shaped': 'A zigzag', 'X-shaped': 'A cross', None: 'Stays in place', Other: 'Another path',
    },
  },
  RepeatedMovement: { title: 'Repeats', values: YES_NO },
  UlnarRotation: { title: 'Wrist twists', values: YES_NO },
  SignType: {
    title: 'Hands',
    values: {
      OneHanded: 'One hand',
      SymmetricalOrAlternating: 'Both move alike',
      AsymmetricalSameHandshape: 'One moves, same shapes',
      AsymmetricalDifferentHandshape: 'One moves, different shapes',
      DominanceViolation: 'One moves, unusual base',
      SymmetryViolation: 'Both move, not alike',
    },
  },
  NonDominantHandshape: {
    title: 'Other hand',
    values: {
      NA: 'Not used', Lax: 'Relaxed', DominanceViolation: 'An unusual base shape', SymmetryViolation: 'Unlike the dominant hand',
      A: 'A, as a base', B: 'B, as a base', C: 'C, as a base', O: 'O, as a base', S: 'S, as a base',
    },
  },
  SelectedFingers: {
    title: 'Active fingers',
    values: {
      t: 'Thumb', i: 'Index', m: 'Middle', r: 'Ring', p: 'Little', im: 'Index and middle', ip: 'Index and little',
      mr: 'Middle and ring', imr: 'All but the little', mrp: 'All but the index', imp: 'All but the ring', imrp: 'All four',
    },
  },
  Flexion: {
    title: 'Their bend',
    values: { FullyOpen: 'Straight', Flat: 'At the knuckles', Bent: 'Hooked', FullyClosed: 'Closed', NA: 'Does not apply' },
  },
  Spread: { title: 'Spread apart', values: YES_NO },
  SpreadChange: { title: 'Spread changes', values: YES_NO },
  ThumbPosition: { title: 'Thumb', values: { Open: 'Out', Closed: 'In' } },
  ThumbContact: { title: 'Thumb touches fingers', values: YES_NO },
};

export const isHandshape = (value: string): value is HandshapeId => Object.hasOwn(HANDSHAPES, value);

/** A value that has no words of its own, such as `Curved`, is plain already. */
export const valueWords = (feature: Feature, value: string): string =>
  FEATURE_WORDS[feature].values[value] ?? (isHandshape(value) ? HANDSHAPES[value].name : value);
