import { SIDES, type Frame } from '../hand/frame.ts';
import { framingFault, type FramingFault, type PictureSize } from '../hand/framing.ts';
import { correctAspect, isUsable } from '../hand/landmarks.ts';
import type { Progress } from '../offline/download.ts';
import type { Backend, ModelName } from '../recognizer/choices.ts';
import { downloadTracker, Lane } from '../tracker/lane.ts';
import { Tracker, type TrackedHands } from '../tracker/tracker.ts';
import type { Guidance } from './live.ts';
import type { Reading } from './reading.ts';
import { RemotePipeline } from './remote-pipeline.ts';

/** Everything learned from one picture. */
export interface Observation {
  frame: Frame;
  size: PictureSize;
  hands: TrackedHands;
  reading: Reading | undefined;
  /** Of the dominant hand. */
  framing: FramingFault | undefined;
  trackingMs: number;
  recognitionMs: number;
}

/** Pictures in, observations out: the tracker joined to the live pipeline. */
export class Engine {
  readonly #lanes: Lane[];
  readonly #tracker: Tracker<ImageBitmapSource>;

  static async start(model: ModelName, backend: Backend, progress: Progress): Promise<Engine> {
    const pipeline = new RemotePipeline(model);
    const lanes: Lane[] = [];
    const startTracker = async (): Promise<void> => {
      const files = await downloadTracker(progress);
      lanes.push(new Lane(files, 'VIDEO'), new Lane(files, 'VIDEO'));
      // The second starts with its first search, so that it does not delay the first label.
      await lanes[0]!.start();
    };
    const results = await Promise.allSettled([startTracker(), pipeline.start(backend, progress)]);

    const engine = new Engine(lanes, pipeline);
    const failure = results.find((result) => result.status === 'rejected');
    if (!failure) return engine;
    engine.stop();
    throw failure.reason;
  }

  private constructor(
    lanes: Lane[],
    readonly pipeline: RemotePipeline,
  ) {
    this.#lanes = lanes;
    this.#tracker = new Tracker([(...args) => lanes[0]!.find(...args), (...args) => lanes[1]!.find(...args)]);
  }

  /** Calls must not overlap. */
  async observe(picture: ImageBitmapSource, size: PictureSize, guidance: Guidance): Promise<Observation> {
    const timeMs = performance.now();
    const hands = await this.#tracker.track(picture, timeMs);
    const trackedMs = performance.now();

    const frame: Frame = { timeMs };
    for (const side of SIDES) {
      // By this frame's own size, which changes when a phone is turned.
      const hand = hands[side] && correctAspect(hands[side], size.width / size.height);
      if (hand && isUsable(hand)) frame[side] = hand;
    }
    const reading = await this.pipeline.push(frame, guidance);
    const dominant = reading && hands[reading.side];
    return {
      frame,
      size,
      hands,
      reading,
      framing: dominant && framingFault(dominant, size),
      trackingMs: trackedMs - timeMs,
      recognitionMs: performance.now() - trackedMs,
    };
  }

  stop(): void {
    for (const lane of this.#lanes) lane.stop();
    this.pipeline.stop();
  }
}
