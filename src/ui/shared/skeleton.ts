import { MARK_COLOUR } from '../../avatar/skin.ts';
import { bodyPoint, type Body, type BodyPoint } from '../../hand/body.ts';
import { SIDES, type Frame, type Side } from '../../hand/frame.ts';
import {
  bounds,
  FINGER_JOINTS,
  FINGERS,
  joint,
  JOINT_COUNT,
  WRIST,
  type Finger,
} from '../../hand/landmarks.ts';

const PALM = [WRIST, ...FINGERS.slice(1).map((finger) => FINGER_JOINTS[finger][0]), WRIST];
const LINES = [
  PALM,
  [WRIST, ...FINGER_JOINTS.thumb],
  ...FINGERS.slice(1).map((finger) => FINGER_JOINTS[finger]),
];

export type Point = readonly [x: number, y: number];

/** `points` are the 21 joints in canvas pixels. A dark edge keeps the lines visible on any skin or wall. */
export function drawSkeleton(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  colour: string,
  width: number,
): void {
  const [bones, joints] = [new Path2D(), new Path2D()];
  for (const line of LINES)
    line.forEach((index, step) => bones[step === 0 ? 'moveTo' : 'lineTo'](...points[index]!));
  for (const [x, y] of points) joints.roundRect(x - width, y - width, 2 * width, 2 * width, width);

  Object.assign(context, {
    lineCap: 'round',
    lineJoin: 'round',
    strokeStyle: '#0009',
    lineWidth: 1.8 * width,
  });
  context.stroke(bones);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, fillStyle: 'white' });
  context.stroke(bones);
  context.fill(joints);
}

/** A thick line and a ring at the tip, so that the mark does not depend on colour. */
function markFinger(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  finger: Finger,
  width: number,
): void {
  const path = new Path2D();
  for (const index of FINGER_JOINTS[finger]) path.lineTo(...points[index]!);
  const [x, y] = points[FINGER_JOINTS[finger][3]]!;
  path.roundRect(x - 6 * width, y - 6 * width, 12 * width, 12 * width, 6 * width);
  for (const [strokeStyle, lineWidth] of [
    ['white', 3.6 * width],
    [MARK_COLOUR, 2.4 * width],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
  }
}

export const DOMINANT_COLOUR = '#5eead4';
const OTHER_COLOUR = '#b8c2c0';

// The forearms are left out: the body is tracked too seldom for them to meet the hands.
const BODY_LINES: BodyPoint[][] = [
  ['leftElbow', 'leftShoulder', 'rightShoulder', 'rightElbow'],
  ['leftEye', 'nose', 'rightEye'],
];

function drawBody(context: CanvasRenderingContext2D, body: Body): void {
  const { height } = context.canvas;
  const path = new Path2D();
  for (const line of BODY_LINES)
    line.forEach((name, step) => {
      const [x, y] = bodyPoint(body, name);
      path[step === 0 ? 'moveTo' : 'lineTo'](x * height, y * height);
    });
  Object.assign(context, {
    lineCap: 'round',
    lineJoin: 'round',
    strokeStyle: `${OTHER_COLOUR}99`,
    lineWidth: height / 90,
  }).stroke(path);
}

/** Replaces what a canvas of the picture's shape shows. Without a `dominant` side, both hands are drawn as it. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  frame: Frame | undefined,
  dominant?: Side,
  marked?: Finger,
): void {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  if (frame?.body) drawBody(context, frame.body);
  for (const side of SIDES) {
    const hand = frame?.[side];
    if (!hand) continue;
    const points = Array.from({ length: JOINT_COUNT }, (_, index): Point => {
      const [x, y] = joint(hand, index);
      return [x * height, y * height];
    });
    const { left, top, right, bottom } = bounds(hand);
    const extent = height * Math.hypot(right - left, bottom - top);
    // Weight as well as colour marks the dominant hand.
    const [colour, weight] = side === (dominant ?? side) ? [DOMINANT_COLOUR, 0.011] : [OTHER_COLOUR, 0.005];
    drawSkeleton(context, points, colour, Math.max(2, weight * extent));
    if (side === dominant && marked) markFinger(context, points, marked, weight * extent);
  }
}
