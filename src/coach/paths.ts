import type { Sample } from '../hand/frame.ts';
import { FINGER_JOINTS, joint, palmLength } from '../hand/landmarks.ts';
import { mean, median } from '../hand/statistics.ts';
import { distance, type Vec3 } from '../hand/vector.ts';

/** A letter is drawn within this long. */
export const PATH_MS = 3000;

/** As a camera facing a right-dominant signer sees them, so reversed from writing; y points down. */
// prettier-ignore
export const PATHS = {
  J: { finger: 'little', corners: [[0, 0, 0], [0, 0.7, 0], [0.15, 0.95, 0], [0.4, 1, 0], [0.65, 0.8, 0]] },
  Z: { finger: 'index', corners: [[1, 0, 0], [0, 0, 0], [1, 1, 0], [0, 1, 0]] },
} as const;

const POINTS = 24;

/** In palm lengths. Anything narrower or lower is a tremor or a straight line. */
const SMALLEST_SIDE = 0.4;

/** The mean distance from the letter's path, as a share of its size. */
const TOLERANCE = 0.19;

/** Evenly spaced along the line, and stretched to fill the unit square; undefined if it is too small. */
function outline(line: readonly Vec3[], smallestSide: number): Vec3[] | undefined {
  const [xs, ys] = [line.map(([x]) => x), line.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  if (Math.min(width, height) < smallestSide) return undefined;

  const points = line.map(([x, y]): Vec3 => [(x - left) / width, (y - top) / height, 0]);
  let total = 0;
  const travelled = points.map((point, index) => (total += distance(point, points[index - 1] ?? point)));
  return Array.from({ length: POINTS }, (_, step): Vec3 => {
    const wanted = (total * (step + 0.5)) / POINTS;
    const end = travelled.findIndex((length) => length >= wanted);
    const [from, to] = [points[end - 1]!, points[end]!];
    const share = (wanted - travelled[end - 1]!) / (travelled[end]! - travelled[end - 1]!);
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), 0];
  });
}

/** Whether the fingertip has drawn the letter at some time in `trail`. */
export function hasDrawn(letter: keyof typeof PATHS, trail: readonly Sample[]): boolean {
  const { finger, corners } = PATHS[letter];
  const wanted = outline(corners, 0)!;
  const palm = median(trail.map(({ hand }) => palmLength(hand)));

  // Dropping small steps keeps the tracker's jitter, during a pause, from adding length to the line.
  const line: Vec3[] = [];
  for (const { hand } of trail) {
    const [x, y] = joint(hand, FINGER_JOINTS[finger][3]);
    const point: Vec3 = [x / palm, y / palm, 0];
    if (line.length === 0 || distance(point, line.at(-1)!) > SMALLEST_SIDE / 3) line.push(point);
  }

  const matches = (stroke: Vec3[]): boolean => {
    const drawn = outline(stroke, SMALLEST_SIDE);
    return (
      drawn !== undefined && mean(drawn.map((point, index) => distance(point, wanted[index]!))) < TOLERANCE
    );
  };
  const [shortest, longest] = [4, 60];
  for (let start = 0; start < line.length; start++) {
    for (let end = start + shortest; end <= Math.min(line.length, start + longest); end++) {
      if (matches(line.slice(start, end))) return true;
    }
  }
  return false;
}
