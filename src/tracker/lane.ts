import { transfer, type Remote } from 'comlink';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import { pack } from './pixels.ts';
import type { Answer, Request } from './sighting.ts';
import type { TaskFiles } from './task.ts';
import type { LaneOptions, TrackerApi } from './tracker.worker.ts';
import workerUrl from './tracker.worker.ts?worker&url';

export const handOver = <T extends Transferable>(picture: T): T => transfer(picture, [picture]);

/** Takes a copy of the picture for a worker. Undefined when there is no picture, or the worker had to be replaced. */
export function show<Api, T>(
  worker: SupervisedWorker<Api>,
  source: ImageBitmapSource,
  work: (api: Remote<Api>, picture: ImageBitmap) => Promise<T>,
): Promise<T | undefined> {
  return worker.call(async (api) => {
    // A video has no picture while it is being stopped or switched, which is no fault of the worker.
    const picture = await createImageBitmap(source).catch(() => undefined);
    return picture && work(api, picture);
  });
}

/** Follows one hand, in a worker of its own. */
export class Lane extends SupervisedWorker<TrackerApi> {
  #hasHand = false;

  constructor(files: TaskFiles, options: LaneOptions = { delegate: 'CPU' }) {
    super(workerUrl, (api) => api.start(files, options));
  }

  async find(source: ImageBitmapSource, request: Request = {}): Promise<Answer> {
    const answer = await show(this, source, async (api, picture): Promise<Answer> =>
      api.find(handOver(await pack(picture)), request),
    );
    if (answer !== 'unchanged') this.#hasHand = answer !== undefined;
    return answer;
  }

  /** Makes it let go of its hand, so that the next picture is searched afresh. */
  async forget(): Promise<void> {
    if (this.#hasHand) await this.find(new ImageData(1, 1));
  }
}
