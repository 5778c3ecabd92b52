// Checks each finger by measurement, apart from the model, so that four right fingers cannot carry a wrong one.
import { FINGER_JOINTS, joint, palmLength, WRIST, type Landmarks } from '../hand/landmarks.ts';
import { distance } from '../hand/vector.ts';
import {
  LONG_FINGERS,
  splitThumb,
  type FingerState,
  type Form,
  type LongFinger,
  type ThumbKind,
} from '../inventory/types.ts';
import type { Correction } from './corrections.ts';
import { fingerHint, thumbHint } from './hint.ts';

type Range = readonly [least: number, most: number];

// The ranges hold about 99% of training holds for each finger. They are wide because the tracker's depth is poor; the
// model makes the finer distinctions.
const REACH: Record<FingerState, Range> = {
  straight: [1.45, Infinity],
  leaning: [1, Infinity],
  flat: [1.05, Infinity],
  curved: [1.1, Infinity],
  rounded: [0.6, 1.75],
  hooked: [0.8, 1.85],
  curled: [0, 1.6],
  draped: [0, 1.65],
  closed: [0, 1.5],
};

const THUMB_SPAN: Record<ThumbKind, Range> = {
  out: [0.98, Infinity],
  'out-bent': [0.8, Infinity],
  beside: [0.65, Infinity],
  opposed: [0, Infinity],
  against: [0, 1.4],
  touching: [0, 1.45],
  behind: [0, 1.25],
  over: [0, 1.3],
  'under-tips': [0, 1.1],
  across: [0, 1.25],
};

/** The fingertip's distance from the wrist, over its knuckle's: about 1.9 when straight and 0.8 when closed. */
function reach(hand: Landmarks, finger: LongFinger): number {
  const [knuckle, , , tip] = FINGER_JOINTS[finger].map((index) =>
    distance(joint(hand, index), joint(hand, WRIST)),
  );
  return tip! / knuckle!;
}

/** From the thumb's tip to the little finger's knuckle, in palm lengths. */
const thumbSpan = (hand: Landmarks): number =>
  distance(joint(hand, FINGER_JOINTS.thumb[3]), joint(hand, FINGER_JOINTS.little[0])) / palmLength(hand);

/** Positive when the value must grow to enter the range, and negative when it must shrink. */
const shortfall = (value: number, [least, most]: Range): number =>
  Math.max(0, least - value) + Math.min(0, most - value);

/** The fingers that are plainly not as the form has them, the worst first. */
export function failedFingers(hand: Landmarks, form: Form): Correction[] {
  const gaps = LONG_FINGERS.map((finger, place) =>
    shortfall(reach(hand, finger), REACH[form.fingers[place]!]),
  );
  const fingers = LONG_FINGERS.flatMap((finger, place) => {
    const [gap, state] = [gaps[place]!, form.fingers[place]!];
    const alike = LONG_FINGERS.filter((_, other) => form.fingers[other] === state && gaps[other]! * gap > 0);
    return gap === 0
      ? []
      : { ...fingerHint(finger, state, gap > 0 ? 'straighten' : 'bend', alike), size: Math.abs(gap) };
  });
  const gap = shortfall(thumbSpan(hand), THUMB_SPAN[splitThumb(form.thumb).kind]);
  const thumb = gap === 0 ? [] : [{ ...thumbHint(form, gap > 0 ? 'out' : 'in'), size: Math.abs(gap) }];
  return [...fingers, ...thumb].sort((a, b) => b.size - a.size);
}
