import pose from 'pose.task?sized';
import type { ImageBody } from '../hand/body.ts';
import type { Progress } from '../offline/download.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { BodyApi } from './body.worker.ts';
import workerUrl from './body.worker.ts?worker&url';
import { downloadTask } from './files.ts';
import { handOver, show } from './lane.ts';

/** Follows the upper body, in a worker of its own. */
export class BodyLane extends SupervisedWorker<BodyApi> {
  static async open(progress?: Progress): Promise<BodyLane> {
    const files = await downloadTask(progress, pose);
    const lane = new BodyLane(workerUrl, (api) => api.start(files));
    await lane.start();
    return lane;
  }

  find(source: ImageBitmapSource): Promise<ImageBody | undefined> {
    return show(this, source, (api, picture) => api.find(handOver(picture)));
  }
}
