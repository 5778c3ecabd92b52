import { shoulders, toBody, type Body, type ImageBody } from '../hand/body.ts';
import { SIDES, toFrame, type Frame } from '../hand/frame.ts';
import type { PictureSize } from '../hand/framing.ts';
import { palmLength } from '../hand/landmarks.ts';
import type { Progress } from '../offline/download.ts';
import { BodyLane } from './body-lane.ts';
import { startFirstLane } from './delegate.ts';
import type { Effort } from './effort.ts';
import { Lane } from './lane.ts';
import type { Delegate, TaskFiles } from './task.ts';
import { Tracker, type Tracked } from './tracker.ts';

/** Head and shoulders hardly move during a sign. docs/accuracy.md has what tracking them seldom costs. */
const BODY_EVERY_MS = 480;

export interface Picture {
  source: ImageBitmapSource;
  size: PictureSize;
  timeMs: number;
}

export interface TrackedPicture extends Tracked {
  frame: Frame;
  size: PictureSize;
}

/** Shown a hand alone, the pose model finds a tiny person inside it. */
const isImagined = (body: Body, frame: Frame): boolean =>
  SIDES.some((side) => frame[side] && palmLength(frame[side]) > shoulders(body).width);

/** Pictures in, frames out: the workers for two hands and, when it is asked for, the body. */
export class FrameTracker {
  #hands: Tracker<ImageBitmapSource>;
  #bodyLane: Promise<BodyLane> | undefined;
  #bodyLook: Promise<unknown> | undefined;
  #bodyLookedMs = -Infinity;
  #newBody: ImageBody | undefined;
  #bodyFailure: Error | undefined;

  /** Without an `adapter`, it runs on the CPU. */
  static async start(files: TaskFiles, adapter?: string): Promise<FrameTracker> {
    const [first, delegate] = await startFirstLane(files, adapter);
    await first.forget();
    // The second starts with its first search, so that it does not delay the first label.
    return new FrameTracker([first, new Lane(files, { delegate })], delegate);
  }

  private constructor(
    private readonly lanes: Lane[],
    readonly delegate: Delegate,
  ) {
    this.#hands = this.#newTracker();
  }

  /** Downloads the pose model, which `track` needs before it is asked for the body. */
  async prepareBody(progress?: Progress): Promise<void> {
    await (this.#bodyLane ??= BodyLane.open(progress)).catch((error: unknown) => {
      this.#bodyLane = undefined;
      throw error;
    });
  }

  /** Calls must not overlap, and times must rise. */
  async track({ source, size, timeMs }: Picture, effort: Effort, withBody = false): Promise<TrackedPicture> {
    if (withBody && !this.#bodyLook && timeMs - this.#bodyLookedMs >= BODY_EVERY_MS)
      this.#lookForBody(source, timeMs);
    const tracked = await this.#hands.track(source, timeMs, effort);
    if (effort.waits) await this.#bodyLook;
    if (this.#bodyFailure) throw this.#bodyFailure;

    // By this picture's own size, which changes when a phone is turned.
    const aspect = size.width / size.height;
    const frame = toFrame(timeMs, tracked.hands, aspect);
    const body = this.#newBody && toBody(this.#newBody, aspect);
    if (body && !isImagined(body, frame)) frame.body = body;
    this.#newBody = undefined;
    return { ...tracked, frame, size };
  }

  /** Resolves once nothing runs in the background. */
  async settled(): Promise<void> {
    await Promise.all([this.#hands.settled(), this.#bodyLook]);
  }

  /** Forgets every hand and all times, so that one file cannot affect the next. */
  async reset(): Promise<void> {
    await this.settled();
    const blank = new ImageData(1, 1);
    await Promise.all([
      ...this.lanes.map((lane) => lane.forget()),
      this.#bodyLookedMs > -Infinity && (await this.#bodyLane)?.find(blank),
    ]);
    [this.#hands, this.#bodyLookedMs, this.#newBody] = [this.#newTracker(), -Infinity, undefined];
  }

  stop(): void {
    for (const lane of this.lanes) lane.stop();
    void this.#bodyLane?.then((lane) => lane.stop(), console.warn);
  }

  #newTracker(): Tracker<ImageBitmapSource> {
    return new Tracker(this.lanes.map((lane) => lane.find.bind(lane)));
  }

  #lookForBody(source: ImageBitmapSource, timeMs: number): void {
    this.#bodyLookedMs = timeMs;
    this.#bodyLook = this.#bodyLane!.then(async (lane) => (this.#newBody = await lane.find(source)))
      .catch((error: Error) => (this.#bodyFailure = error))
      .finally(() => (this.#bodyLook = undefined));
  }
}
