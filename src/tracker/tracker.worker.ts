import { HandLandmarker, type HandLandmarkerResult } from '@mediapipe/tasks-vision';
import { expose } from 'comlink';
import type { ImageLandmarks } from '../hand/landmarks.ts';
import { ChangeWatch } from './change-watch.ts';
import { paintOut, unpack, type Parcel } from './pixels.ts';
import type { Answer, Request, Sighting } from './sighting.ts';
import { closing, openTask, type Delegate, type Detect, type TaskFiles } from './task.ts';

export interface LaneOptions {
  delegate: Delegate;
  /**
   * Makes it the benchmark's stock tracker, for this many hands. With 2, MediaPipe runs its palm detector on
   * every frame in which it has just one hand, which doubles the time.
   */
  stockHands?: number;
}

let detect: Detect<HandLandmarkerResult>;
const changes = new ChangeWatch();

function toSighting({ landmarks: [points], handedness }: HandLandmarkerResult): Sighting | undefined {
  const side = handedness[0]?.[0];
  if (!points || !side) return undefined;
  return {
    landmarks: new Float32Array(points.flatMap(({ x, y, z }) => [x, y, z])) as ImageLandmarks,
    rightness: side.categoryName === 'Right' ? side.score : 1 - side.score,
  };
}

const api = {
  async start(files: TaskFiles, { delegate, stockHands }: LaneOptions): Promise<void> {
    detect = await openTask(
      (fileset, options) =>
        HandLandmarker.createFromOptions(fileset, { ...options, numHands: stockHands ?? 1 }),
      files,
      { delegate, stepMs: 33, skipsRoundTrip: delegate === 'CPU' && !stockHands },
    );
  },

  async find(parcel: Parcel, { ignored, watch }: Request): Promise<Answer> {
    const pixels = await unpack(parcel);
    if (changes.isUnchanged(pixels, watch)) return 'unchanged';
    if (ignored) paintOut(pixels, ignored);
    return toSighting(detect(pixels));
  },

  /** MediaPipe alone, as Google's sample calls it. */
  count: (picture: ImageBitmap): number => closing(picture, () => detect(picture).landmarks.length),
};

export type TrackerApi = typeof api;
expose(api);
