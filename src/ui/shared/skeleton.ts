import { FINGER_JOINTS, FINGERS, WRIST } from '../../hand/landmarks.ts';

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

export const DOMINANT_COLOUR = '#5eead4';
export const OTHER_COLOUR = '#b8c2c0';
