import { MARK_COLOUR } from '../../avatar/skin.ts';
import { FINGER_JOINTS, FINGERS, WRIST, type Finger } from '../../hand/landmarks.ts';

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
    line.forEach((joint, step) => bones[step === 0 ? 'moveTo' : 'lineTo'](...points[joint]!));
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
export function markFinger(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  finger: Finger,
  width: number,
): void {
  const path = new Path2D();
  for (const joint of FINGER_JOINTS[finger]) path.lineTo(...points[joint]!);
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
export const OTHER_COLOUR = '#b8c2c0';
