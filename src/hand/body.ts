import { isCoordinate } from './landmarks.ts';

/** The upper body, in the order of a clip's `pose`, with each point's number in MediaPipe's pose. */
export const BODY_POINTS = {
  nose: 0,
  leftEye: 2,
  rightEye: 5,
  leftShoulder: 11,
  rightShoulder: 12,
  leftElbow: 13,
  rightElbow: 14,
  leftWrist: 15,
  rightWrist: 16,
} as const;
export type BodyPoint = keyof typeof BODY_POINTS;

const ORDER = Object.keys(BODY_POINTS) as BodyPoint[];
export const VALUES_PER_BODY = 2 * ORDER.length;

/** 9 x (x, y) as the tracker gives them: shares of the frame's width and height. */
export type ImageBody = Float32Array & { readonly units: 'image body' };

/** 9 x (x, y) in frame heights, like `Landmarks`. */
export type Body = Float32Array & { readonly units: 'body in frame heights' };

export function bodyPoint(body: Float32Array, name: BodyPoint): [x: number, y: number] {
  const index = 2 * ORDER.indexOf(name);
  return [body[index]!, body[index + 1]!];
}

/** The middle of the shoulder line, and its length: the origin and the unit of signing space. */
export function shoulders(body: Body): { x: number; y: number; width: number } {
  const [[leftX, leftY], [rightX, rightY]] = [
    bodyPoint(body, 'leftShoulder'),
    bodyPoint(body, 'rightShoulder'),
  ];
  return {
    x: (leftX + rightX) / 2,
    y: (leftY + rightY) / 2,
    width: Math.hypot(leftX - rightX, leftY - rightY),
  };
}

/** Undefined for a body that was not found (NaN) or that collapsed to a point. */
export function toBody(image: ImageBody, aspect: number): Body | undefined {
  const body = image.map((value, index) => (index % 2 === 0 ? value * aspect : value)) as Body;
  return body.every(isCoordinate) && shoulders(body).width > 1e-3 ? body : undefined;
}

/** After the nose, points come in pairs of left and right, which change places. */
export function mirrorBody(body: Body): Body {
  return body.map((_, index) => {
    const point = index >> 1;
    const twin = point === 0 ? 0 : point + (point % 2 === 1 ? 1 : -1);
    return index % 2 === 0 ? -body[2 * twin]! : body[2 * twin + 1]!;
  }) as Body;
}
