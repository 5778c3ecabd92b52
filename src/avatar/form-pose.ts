import { HANDSHAPES } from '../inventory/handshapes.ts';
import type { FingerAngles, Pose } from '../inventory/pose.ts';
import { REFERENCES } from '../inventory/references.ts';
import type { Target } from '../inventory/targets.ts';
import {
  LONG_FINGERS,
  type FingerState,
  type Form,
  type LongFinger,
  type Spacing,
} from '../inventory/types.ts';
import { placeThumb, typicalThumb } from './thumb.ts';

/** Knuckle, middle joint and tip joint, in degrees. */
const BENDS: Record<FingerState, readonly [number, number, number]> = {
  straight: [2, 2, 0],
  leaning: [42, 4, 2],
  flat: [68, 8, 4],
  curved: [20, 42, 26],
  rounded: [42, 58, 34],
  hooked: [6, 82, 58],
  curled: [16, 108, 68],
  draped: [62, 74, 34],
  closed: [84, 102, 58],
};

/** Index to little, in degrees towards the thumb. */
const SPREADS: Record<Spacing, readonly [number, number, number, number]> = {
  together: [-4, 0, 2, 5],
  apart: [13, 0, -11, -25],
  crossed: [-15, 13, 2, 5],
};

function fingerAngles({ fingers, spacing, thumb }: Form, place: number): FingerAngles {
  const state = fingers[place]!;
  const [knuckle, middle, tip] = BENDS[state];
  if (state === 'closed' || state === 'draped') return [0, knuckle, middle, tip];

  // Folded fingers converge by themselves, and need no help to stay together.
  const spread = state === 'flat' && spacing === 'together' ? 1 - place : SPREADS[spacing][place]!;
  if (state === 'flat' && thumb.startsWith('touching')) return [spread, knuckle + 8, middle + 8, tip];
  // The further a finger is from the thumb, the further it has to come to meet it.
  if (state === 'rounded')
    return [spacing === 'apart' ? 3 * place : spread, knuckle + 5 * place, middle, tip];
  if (spacing === 'crossed') return place === 0 ? [spread, 14, 2, 0] : [spread, -8, 16, 10];
  // With the ring finger out of the way, the middle finger takes half of a V's opening.
  const opensV = spacing === 'apart' && place === 1 && fingers[2] === 'closed';
  // Beside closed neighbours there is nothing to lie against, and a finger stands a little off.
  const isAlone =
    spacing === 'together' && fingers[place === 0 ? 1 : 2] === 'closed' && (place === 0 || place === 3);
  return [opensV ? -11 : isAlone ? (place === 0 ? 2 : -9) : spread, knuckle, middle, tip];
}

/** A pose from the fingers' states alone: where fitting starts, and all there is for a shape without data. */
export function formPose(form: Form): Pose {
  const fingers = Object.fromEntries(
    LONG_FINGERS.map((finger, place) => [finger, fingerAngles(form, place)]),
  );
  const pose = { ...(fingers as Record<LongFinger, FingerAngles>), thumb: typicalThumb(form) };
  return { ...pose, thumb: placeThumb(form, pose, pose.thumb) };
}

export const targetPose = ({ handshape, form }: Target): Pose =>
  form ? formPose({ ...HANDSHAPES[handshape], ...form }) : REFERENCES[handshape].pose;
