import { videoFrames } from '../capture/video-frames.ts';
import type { Engine, Job, Observation } from './engine.ts';

/** With no new observation for this long, the camera has frozen or a worker is being replaced. */
const STALE_AFTER_MS = 1000;

/** Reports on a playing video until `signal` aborts. `undefined` withdraws the last report, which has gone stale. */
export async function watchVideo(
  engine: Engine,
  video: HTMLVideoElement,
  signal: AbortSignal,
  wanted: () => Job['wanted'],
  report: (observation: Observation | undefined) => void,
): Promise<void> {
  async function* jobs(): AsyncGenerator<Job> {
    for await (const picture of videoFrames(video, signal)) yield { ...picture, wanted: wanted() };
  }
  const tell = (observation?: Observation): void => void (signal.aborted || report(observation));
  // The first picture also compiles the tracker.
  let timer = setTimeout(tell, 3 * STALE_AFTER_MS);
  await engine
    .watch(jobs(), (observation) => {
      clearTimeout(timer);
      timer = setTimeout(tell, STALE_AFTER_MS);
      tell(observation);
    })
    .finally(() => clearTimeout(timer));
}
