import { InputError } from '../formats/input-error.ts';
import { realAdapter } from '../tracker/delegate.ts';
import { downloadTask } from '../tracker/files.ts';
import { FrameTracker } from '../tracker/frame-tracker.ts';
import type { TaskFiles } from '../tracker/task.ts';
import { trackFile, type TrackedFile, type TrackOptions } from './track-file.ts';

/** Keeps a tracker between files. It runs on the CPU, so that a file's answer does not depend on the device. */
export class FileTracker {
  #tracker: Promise<FrameTracker> | undefined;

  constructor(private readonly download: () => Promise<TaskFiles> = downloadTask) {}

  /** Calls must not overlap. */
  async track(file: File, options?: TrackOptions): Promise<TrackedFile> {
    try {
      this.#tracker ??= this.#start();
      return await trackFile(await this.#tracker, file, options);
    } catch (error) {
      // The next file gets a new tracker, so that one which breaks it does not stop a batch.
      if (!(error instanceof InputError)) this.stop();
      throw error;
    }
  }

  stop(): void {
    this.#tracker?.then((tracker) => tracker.stop()).catch(() => undefined);
    this.#tracker = undefined;
  }

  async #start(): Promise<FrameTracker> {
    // Only to fail early, and clearly, without WebGL.
    realAdapter();
    return FrameTracker.start(await this.download());
  }
}
