import { Color, type Vector3 } from 'three';
import { formPose } from '../../src/avatar/form-pose.ts';
import type { Scene } from '../../src/avatar/scene.ts';
import { SKIN_TONES } from '../../src/avatar/skin.ts';
import { poseSkeleton, type Proportions } from '../../src/avatar/skeleton.ts';
import { placeThumb } from '../../src/avatar/thumb.ts';
import { FINGERS } from '../../src/hand/landmarks.ts';
import type { Random } from '../../src/hand/random.ts';
import { formsOf, HANDSHAPE_IDS, type HandshapeId } from '../../src/inventory/handshapes.ts';
import { NONE, type Label } from '../../src/inventory/labels.ts';
import type { FingerAngles, Pose, ThumbAngles, View } from '../../src/inventory/pose.ts';
import { REFERENCES } from '../../src/inventory/references.ts';
import { LONG_FINGERS, type FingerState, type Form } from '../../src/inventory/types.ts';

const SHARE_OF_NONE = 0.08;

/** A hand is no ASL handshape when, against every one, some fingertip is this many millimetres off. */
const CLEARLY_ANOTHER_SHAPE = 62;

/** How much people differ at the knuckle, middle and tip joints, as standard deviations in degrees. */
const LOOSENESS: Record<FingerState, readonly [number, number, number]> = {
  straight: [7, 3, 3],
  leaning: [11, 5, 3],
  flat: [11, 5, 3],
  curved: [11, 8, 7],
  rounded: [9, 10, 9],
  hooked: [11, 8, 9],
  curled: [10, 6, 8],
  draped: [11, 9, 12],
  closed: [9, 6, 12],
};

const fingertips = (pose: Pose): Vector3[] => Object.values(poseSkeleton(pose)).map((chain) => chain[3].position);
const ASL_FORMS = HANDSHAPE_IDS.flatMap(formsOf);
const ASL_FINGERTIPS = ASL_FORMS.map((form) => fingertips(formPose(form)));

/** An ASL handshape with fingers changed until it is clearly none: mostly near misses, some far ones. */
function nonAslForm(random: Random): Form {
  for (let form = random.pick(ASL_FORMS); ; ) {
    const state = random.pick<FingerState>(['straight', 'straight', 'closed', 'closed', 'hooked', 'flat']);
    form = { ...form, fingers: form.fingers.with(random.pick([0, 1, 2, 3]), state) as unknown as Form['fingers'] };
    const closed = LONG_FINGERS.filter((_, place) => form.fingers[place] === 'closed');
    form.thumb = closed.length > 0 && random.chance(0.55) ? `over-${closed[0]!}` : random.pick(['out', 'out', 'beside']);
    const tips = fingertips(formPose(form));
    const differs = (asl: Vector3[]): boolean => asl.some((tip, finger) => tip.distanceTo(tips[finger]!) > CLEARLY_ANOTHER_SHAPE);
    if (ASL_FINGERTIPS.every(differs)) return form;
  }
}

function aslForm(id: HandshapeId, random: Random): { form: Form; pose: Pose } {
  const [citation, ...variants] = formsOf(id) as [Form, ...Form[]];
  const form = variants.length > 0 && random.chance(0.5) ? random.pick(variants) : citation;
  const pose = form === citation && random.chance(0.6) ? REFERENCES[id].pose : formPose(form);
  if (!form.thumb.startsWith('over')) return { form, pose };
  // Which closed finger the thumb rests on makes no difference to the shape.
  const closed = LONG_FINGERS.filter((_, place) => form.fingers[place] === 'closed').slice(0, 2);
  return { form: { ...form, thumb: `over-${random.pick(closed)}` }, pose };
}

function loosen(form: Form, pose: Pose, proportions: Proportions, random: Random): Pose {
  // Fingers in one state move as one, and only a little on their own.
  const shared = new Map(form.fingers.map((state) => [state, LOOSENESS[state].map((degrees) => random.normal(degrees))]));
  const isApart = form.spacing === 'apart';
  const [opening, lean] = [1 + random.normal(isApart ? 0.22 : 0.3), random.normal(3)];
  const fingers = LONG_FINGERS.map((finger, place) => {
    const [spread, ...bends] = pose[finger];
    const drift = shared.get(form.fingers[place]!)!;
    const angles = bends.map((bend, at) => Math.min(bend + drift[at]! + random.normal(3), at === 0 ? 95 : 115));
    return [finger, [spread * opening + lean + random.normal(isApart ? 2.5 : 1), ...angles]];
  });
  const loose = { ...pose, ...(Object.fromEntries(fingers) as Record<string, FingerAngles>) };

  const nudged = (angles: ThumbAngles, degrees: number): ThumbAngles =>
    angles.map((angle) => angle + random.normal(degrees)) as unknown as ThumbAngles;
  const placed = placeThumb(form, loose, nudged(pose.thumb, 8), proportions);
  return { ...loose, thumb: nudged(placed, form.thumb === 'across' ? 6 : 2.5) };
}

/** `build` runs from -1, a slender hand, to 1, a broad one with short fingers. */
function proportionsOf(build: number, random: Random): Proportions {
  const length = 1 - 0.07 * build + random.normal(0.03);
  return {
    palmWidth: 1 + 0.07 * build + random.normal(0.02),
    fingerWidth: 1.14 + 0.12 * build,
    fingers: Object.fromEntries(FINGERS.map((finger) => [finger, length + random.normal(0.025)])) as Proportions['fingers'],
  };
}

function anyView(random: Random): View {
  return {
    yaw: random.chance(0.3) ? random.normal(40) : random.between(-180, 180),
    pitch: random.chance(0.6) ? random.normal(20) : random.between(-85, 85),
    roll: random.chance(0.65) ? random.normal(22) : random.between(-180, 180),
  };
}

/** Validation hands are slenderer or broader than any in training. */
export function randomHand(split: 'train' | 'val', random: Random): { label: Label; scene: Scene } {
  const label = random.chance(SHARE_OF_NONE) ? NONE : random.pick(HANDSHAPE_IDS);
  const nonAsl = label === NONE ? nonAslForm(random) : undefined;
  const { form, pose } = nonAsl ? { form: nonAsl, pose: formPose(nonAsl) } : aslForm(label as HandshapeId, random);
  const build = split === 'train' ? random.between(-1, 1) : random.pick([-1, 1]) * random.between(1.1, 1.5);
  const proportions = proportionsOf(build, random);
  const colour = (): string =>
    `#${new Color().setHSL(random.between(0.25, 0.85), random.between(0, 0.35), random.between(0.02, 0.9)).getHexString()}`;
  return {
    label,
    scene: {
      pose: loosen(form, pose, proportions, random),
      proportions,
      view: anyView(random),
      fieldOfView: random.between(290, 400),
      skin: random.pick(SKIN_TONES),
      sleeve: colour(),
      background: colour(),
      light: [random.normal(0.7), 0.5 + random.normal(0.5), 1],
    },
  };
}
