import { HandLandmarker } from '@mediapipe/tasks-vision';
import type { ImageLandmarks } from '../hand/landmarks.ts';
import type { Sighting } from './sighting.ts';

export interface LandmarkerFiles {
  loaderUrl: string;
  wasm: Blob;
  model: Blob;
}

/** `VIDEO` follows the hand from the last picture; `IMAGE` searches each afresh. */
export type RunningMode = 'VIDEO' | 'IMAGE';

/**
 * Finds one hand. Asked for two, MediaPipe runs its palm detector on every frame in which it has only
 * one, which doubles the time. There can be one of these in a worker.
 */
export class Landmarker {
  #clockMs = 0;

  static async create(files: LandmarkerFiles, runningMode: RunningMode): Promise<Landmarker> {
    // Given no canvas, MediaPipe sniffs the user agent and asks iOS workers for a DOM one (its issue 5292).
    const canvas = new OffscreenCanvas(1, 1);
    const wasmUrl = URL.createObjectURL(new Blob([files.wasm], { type: 'application/wasm' }));
    const model = new Uint8Array(await files.model.arrayBuffer());
    const task = await HandLandmarker.createFromOptions(
      { wasmLoaderPath: files.loaderUrl, wasmBinaryPath: wasmUrl },
      { baseOptions: { modelAssetBuffer: model, delegate: 'CPU' }, canvas, numHands: 1, runningMode },
    );
    URL.revokeObjectURL(wasmUrl);
    return new Landmarker(task, runningMode, canvas);
  }

  private constructor(
    private readonly task: HandLandmarker,
    private readonly runningMode: RunningMode,
    private readonly canvas: OffscreenCanvas,
  ) {}

  find(picture: TexImageSource): Sighting | undefined {
    // With its context lost, MediaPipe goes on answering "no hand" (its issue 4720).
    if (this.canvas.getContext('webgl2')?.isContextLost()) throw new Error('The WebGL context was lost.');
    // One repeated or backward timestamp would fail every later frame (its issue 5743), so none is passed in.
    const result =
      this.runningMode === 'VIDEO'
        ? this.task.detectForVideo(picture, (this.#clockMs += 33))
        : this.task.detect(picture);
    const [points] = result.landmarks;
    const side = result.handedness[0]?.[0];
    if (!points || !side) return undefined;
    return {
      landmarks: new Float32Array(points.flatMap(({ x, y, z }) => [x, y, z])) as ImageLandmarks,
      rightness: side.categoryName === 'Right' ? side.score : 1 - side.score,
    };
  }
}
