import { HandLandmarker, type HandLandmarkerResult } from '@mediapipe/tasks-vision';
import { expose } from 'comlink';
import type { Box, ImageLandmarks } from '../hand/landmarks.ts';
import { ChangeWatch } from './change-watch.ts';
import type { Answer, Request, Sighting } from './sighting.ts';
import { closing, openTask, type Delegate, type Detect, type TaskFiles } from './task.ts';

let detect: Detect<HandLandmarkerResult>;
const changes = new ChangeWatch();
const canvas = new OffscreenCanvas(1, 1);

function paintOut(picture: ImageBitmap, { left, top, right, bottom }: Box): OffscreenCanvas {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.drawImage(picture, 0, 0);
  context.fillStyle = 'gray';
  context.fillRect(left * width, top * height, (right - left) * width, (bottom - top) * height);
  return canvas;
}

function toSighting({ landmarks: [points], handedness }: HandLandmarkerResult): Sighting | undefined {
  const side = handedness[0]?.[0];
  if (!points || !side) return undefined;
  return {
    landmarks: new Float32Array(points.flatMap(({ x, y, z }) => [x, y, z])) as ImageLandmarks,
    rightness: side.categoryName === 'Right' ? side.score : 1 - side.score,
  };
}

const api = {
  /**
   * Only the benchmark's stock tracker has a `numHands` of 2. MediaPipe then runs its palm detector on every
   * frame in which it has just one hand, which doubles the time.
   */
  async start(files: TaskFiles, delegate: Delegate, numHands: number): Promise<void> {
    detect = await openTask(
      (fileset, options) => HandLandmarker.createFromOptions(fileset, { ...options, numHands }),
      files,
      delegate,
      33,
    );
  },

  find: (picture: ImageBitmap, { ignored, watch }: Request): Answer =>
    closing(picture, () =>
      changes.isUnchanged(picture, watch)
        ? 'unchanged'
        : toSighting(detect(ignored ? paintOut(picture, ignored) : picture)),
    ),

  /** MediaPipe alone, as Google's sample calls it. */
  count: (picture: ImageBitmap): number => closing(picture, () => detect(picture).landmarks.length),
};

export type TrackerApi = typeof api;
expose(api);
