import { framingFault, type FramingFault } from '../hand/framing.ts';
import type { Progress } from '../offline/download.ts';
import type { Backend, ModelName } from '../recognizer/choices.ts';
import { realAdapter } from '../tracker/delegate.ts';
import { EFFORTS, type Effort } from '../tracker/effort.ts';
import { downloadTask } from '../tracker/files.ts';
import { FrameTracker, type Picture, type TrackedPicture } from '../tracker/frame-tracker.ts';
import type { Guidance } from './live.ts';
import type { Reading } from './reading.ts';
import { RemotePipeline } from './remote-pipeline.ts';

/** Recognition holds back for this long, or it would take the core that the next picture needs to reach its worker. */
const GIVE_WAY_MS = 1;

/** A picture, and what is wanted of it: a handshape under this guidance, or just the hands and body of a sign. */
export interface Job extends Picture {
  wanted: Guidance | 'sign';
  /** In place of the usual one for what is wanted. */
  effort?: Effort;
}

/** Everything learned from one picture. */
export interface Observation extends TrackedPicture {
  wanted: Job['wanted'];
  reading: Reading | undefined;
  /** Of the dominant hand. */
  framing: FramingFault | undefined;
  trackingMs: number;
  recognitionMs: number;
}

/** Pictures in, observations out: the tracker joined to the live pipeline. */
export class Engine {
  #last: Observation | undefined;
  #watching: Promise<unknown> = Promise.resolve();

  /** The two runtimes download and compile side by side. */
  static async start(model: ModelName, backend: Backend, progress?: Progress): Promise<Engine> {
    const adapter = realAdapter();
    const pipeline = new RemotePipeline(model);
    const [tracker, started] = await Promise.allSettled([
      downloadTask(progress).then((files) => FrameTracker.start(files, adapter)),
      pipeline.start(backend, progress),
    ]);
    if (tracker.status === 'rejected') {
      pipeline.stop();
      throw tracker.reason;
    }
    const engine = new Engine(tracker.value, pipeline);
    if (started.status === 'fulfilled') return engine;
    engine.stop();
    throw started.reason;
  }

  private constructor(
    readonly tracker: FrameTracker,
    readonly pipeline: RemotePipeline,
  ) {}

  /**
   * Reports each job's observation, in order. A picture is recognised while the next is being tracked.
   * A second call waits for the first one's jobs to end.
   */
  watch(jobs: AsyncIterable<Job> | Iterable<Job>, report: (observation: Observation) => void): Promise<void> {
    const watching = this.#watching.then(async () => {
      let recognising = Promise.resolve();
      try {
        for await (const job of jobs) {
          const isSign = job.wanted === 'sign';
          const startMs = performance.now();
          const tracked = await this.tracker.track(
            job,
            job.effort ?? EFFORTS[isSign ? 'signs' : 'handshapes'],
            isSign,
          );
          const trackingMs = performance.now() - startMs;
          await recognising;
          recognising = this.#recognise(tracked, job.wanted, trackingMs).then(report);
          // Its failure is thrown by the next `await`, and until then must not count as unhandled.
          recognising.catch(() => undefined);
        }
      } finally {
        await recognising;
      }
    });
    this.#watching = watching.catch(() => undefined);
    return watching;
  }

  stop(): void {
    this.tracker.stop();
    this.pipeline.stop();
  }

  async #recognise(tracked: TrackedPicture, wanted: Job['wanted'], trackingMs: number): Promise<Observation> {
    const isRepeat = !tracked.isFresh && JSON.stringify(wanted) === JSON.stringify(this.#last?.wanted);
    if (wanted !== 'sign' && !isRepeat) await new Promise((resolve) => setTimeout(resolve, GIVE_WAY_MS));
    const startMs = performance.now();
    const reading =
      wanted === 'sign'
        ? undefined
        : isRepeat
          ? this.#last!.reading
          : await this.pipeline.push(tracked.frame, wanted);
    const dominant = reading && tracked.hands[reading.side];
    const framing = dominant && framingFault(dominant, tracked.size);
    return (this.#last = {
      ...tracked,
      wanted,
      reading,
      framing,
      trackingMs,
      recognitionMs: performance.now() - startMs,
    });
  }
}
