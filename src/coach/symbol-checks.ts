// What makes a handshape into a letter or digit: where it points, how it faces, and how it moves.
import type { Sample } from '../hand/frame.ts';
import { FINGER_JOINTS, joint, palmLength, type Landmarks } from '../hand/landmarks.ts';
import { direction, palmAxes } from '../hand/palm.ts';
import { angleBetween, distance } from '../hand/vector.ts';
import { HANDSHAPES } from '../inventory/handshapes.ts';
import type { Target } from '../inventory/targets.ts';
import { thumbHint, type Hint } from './hint.ts';
import { hasDrawn, PATHS } from './paths.ts';

/** Degrees above the horizontal. Letters that share a handshape have ranges that do not overlap. */
const POINTING = {
  up: { range: [45, 90], text: 'Point your index finger up' },
  sideways: { range: [-18, 45], text: 'Turn your hand so that your index finger points sideways' },
  'level-or-down': {
    range: [-90, 45],
    text: 'Tip your hand forward, so that your middle finger points down',
  },
  down: { range: [-90, -18], text: 'Point your index finger and thumb down' },
} as const;

/** In palm lengths, from the thumb's tip to the index finger's middle joint. */
const FURTHEST_RESTING_THUMB = 0.55;

/** In degrees from facing the camera. A hand seen edge on passes, as depth alone must fail no one. */
const FURTHEST_PALM_TURN = 110;

const elevation = (hand: Landmarks): number =>
  90 - angleBetween(direction(hand, FINGER_JOINTS.index[0], FINGER_JOINTS.index[3]), [0, -1, 0]);

const thumbGap = (hand: Landmarks): number =>
  distance(joint(hand, FINGER_JOINTS.thumb[3]), joint(hand, FINGER_JOINTS.index[1])) / palmLength(hand);

/** The first rule that the hand breaks, if any. */
export function brokenRule(target: Target, hand: Landmarks, trail: readonly Sample[]): Hint | undefined {
  if (target.thumbAgainstHand && thumbGap(hand) > FURTHEST_RESTING_THUMB)
    return thumbHint(HANDSHAPES[target.handshape], 'in');
  if (target.pointing) {
    const { range, text } = POINTING[target.pointing];
    if (elevation(hand) < range[0] || elevation(hand) > range[1])
      return { finger: 'index', direction: 'turn', text };
  }
  if (target.palmOut && angleBetween(palmAxes(hand)[2], [0, 0, -1]) > FURTHEST_PALM_TURN) {
    return { finger: 'thumb', direction: 'turn', text: 'Turn your palm to face the camera' };
  }
  if (target.path && !hasDrawn(target.path, trail)) {
    const { finger } = PATHS[target.path];
    return { finger, direction: 'trace', text: `Now draw a ${target.path} with your ${finger} finger` };
  }
  return undefined;
}
