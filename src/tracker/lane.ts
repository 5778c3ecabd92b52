import { transfer } from 'comlink';
import type { Box } from '../hand/landmarks.ts';
import { download, type Progress } from '../offline/download.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import { TRACKER_FILES } from './files.ts';
import type { LandmarkerFiles, RunningMode } from './landmarker.ts';
import type { Sighting } from './sighting.ts';
import type { TrackerApi } from './tracker.worker.ts';
import workerUrl from './tracker.worker.ts?worker&url';

export async function downloadTracker(progress?: Progress): Promise<LandmarkerFiles> {
  const [wasm, model] = await Promise.all([
    download(TRACKER_FILES.wasm, progress),
    download(TRACKER_FILES.model, progress),
  ]);
  return { loaderUrl: new URL(TRACKER_FILES.loaderUrl, location.href).href, wasm, model };
}

/** Follows one hand, in a worker of its own. */
export class Lane {
  readonly #worker: SupervisedWorker<TrackerApi>;

  constructor(files: LandmarkerFiles, mode: RunningMode) {
    this.#worker = new SupervisedWorker(workerUrl, (api) => api.start(files, mode));
  }

  start(): Promise<void> {
    return this.#worker.start();
  }

  /** Looks everywhere but in `ignored`, which is in shares of the picture. */
  find(source: ImageBitmapSource, ignored?: Box): Promise<Sighting | undefined> {
    return this.#worker.call(async (api) => {
      // A video has no picture while it is being stopped or switched, which is no fault of the worker.
      const picture = await createImageBitmap(source).catch(() => undefined);
      return picture && api.find(transfer(picture, [picture]), ignored);
    });
  }

  stop(): void {
    this.#worker.stop();
  }
}
