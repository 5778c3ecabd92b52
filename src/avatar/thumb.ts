import { Vector3 } from 'three';
import { sum } from '../hand/statistics.ts';
import type { Pose, ThumbAngles } from '../inventory/pose.ts';
import { LONG_FINGERS, splitThumb, type Form, type ThumbKind } from '../inventory/types.ts';
import { minimise } from './minimise.ts';
import {
  poseFinger,
  poseSkeleton,
  USUAL_PROPORTIONS,
  type Chain,
  type Joint,
  type Skeleton,
} from './skeleton.ts';

/** Where each kind of thumb starts, before it reaches for its place on the hand. */
const TYPICAL = {
  out: [55, 10, 65, -12, -10],
  'out-bent': [52, 20, 75, 8, 45],
  beside: [24, 20, 70, 18, 0],
  across: [5, 34, 85, 50, 30],
  opposed: [22, 48, 115, 6, 14],
  'under-tips': [8, 40, 85, 45, 55],
  over: [10, 48, 105, 34, 38],
  touching: [14, 42, 115, 18, 22],
  against: [10, 32, 90, 18, 0],
  behind: [5, 32, 90, 32, 10],
} as const satisfies Record<ThumbKind, ThumbAngles>;

/** The centres of two fingers that touch are this many millimetres apart. */
const FINGER_WIDTH = 16;

/** A millimetre from the thumb's place costs as much as this many degrees from its typical angles. */
const DEGREES_PER_MILLIMETRE = 6;

const near = ({ position, rotation }: Joint, x: number, y: number, z: number): Vector3 =>
  new Vector3(x, y, z).applyQuaternion(rotation).add(position);

export const typicalThumb = (form: Form): ThumbAngles => TYPICAL[splitThumb(form.thumb).kind];

/** Where the thumb's tip belongs; undefined for a thumb that touches nothing. */
function placeOfTip(form: Form, skeleton: Skeleton): Vector3 | undefined {
  const { kind, finger } = splitThumb(form.thumb);
  const [knuckle, middle, , tip] = skeleton[finger];
  switch (kind) {
    case 'beside':
      return form.fingers[0] === 'closed' ? near(knuckle, 19, 30, -17) : near(knuckle, 20, 24, 6);
    case 'across':
      return new Vector3(-12, 70, 36);
    case 'under-tips':
      return near(skeleton[form.fingers[2] === 'closed' ? 'middle' : 'ring'][3], -3, 9, -5);
    case 'over':
      return near(middle, -4, 19, -FINGER_WIDTH);
    case 'touching':
      return near(tip, 2, 3, 8);
    case 'against':
      return finger === 'index' ? near(middle, 13, 16, -2) : near(middle, 12, -8, 2);
    case 'behind':
      // Its tip rests on the next finger, where it shows.
      return near(skeleton[LONG_FINGERS[LONG_FINGERS.indexOf(finger) + 1]!][1], 3, -1, -FINGER_WIDTH);
    default:
      return undefined;
  }
}

/** The thumb's angles nearest to `wanted` that put its tip in place, given the fingers of `pose`. */
export function placeThumb(
  form: Form,
  pose: Pose,
  wanted: ThumbAngles,
  proportions = USUAL_PROPORTIONS,
): ThumbAngles {
  const place = placeOfTip(form, poseSkeleton(pose, proportions));
  if (!place) return wanted;
  return minimise(wanted, (angles) => {
    const [, , , tip]: Chain = poseFinger('thumb', angles, proportions);
    const strain = sum(angles.map((angle, index) => (angle - wanted[index]!) ** 2));
    return strain + (DEGREES_PER_MILLIMETRE * tip.position.distanceTo(place)) ** 2;
  });
}
