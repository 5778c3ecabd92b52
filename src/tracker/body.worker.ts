import { PoseLandmarker, type PoseLandmarkerResult } from '@mediapipe/tasks-vision';
import { expose } from 'comlink';
import { BODY_POINTS, type ImageBody } from '../hand/body.ts';
import { closing, openTask, type Detect, type TaskFiles } from './task.ts';

/** MediaPipe smooths the pose over time. Told that pictures are this far apart, it adds no lag. */
const STEP_MS = 1000;

let detect: Detect<PoseLandmarkerResult>;

const api = {
  async start(files: TaskFiles): Promise<void> {
    detect = await openTask((...args) => PoseLandmarker.createFromOptions(...args), files, {
      delegate: 'CPU',
      stepMs: STEP_MS,
      skipsRoundTrip: false,
    });
  },

  find(picture: ImageBitmap): ImageBody | undefined {
    const [points] = closing(picture, () => detect(picture)).landmarks;
    const values =
      points && Object.values(BODY_POINTS).flatMap((index) => [points[index]!.x, points[index]!.y]);
    return values && (new Float32Array(values) as ImageBody);
  },
};

export type BodyApi = typeof api;
expose(api);
