import { CameraError, openCamera } from '../../capture/camera.ts';
import type { Source } from '../../capture/source.ts';
import { videoFrames } from '../../capture/video-frames.ts';
import { keepAwake } from '../../capture/wake-lock.ts';
import type { Task } from '../../pipeline/coaching.ts';
import type { Engine, Observation } from '../../pipeline/engine.ts';
import type { Backend, ModelName } from '../../recognizer/choices.ts';
import { journal } from '../../storage/journal.ts';
import { EngineLoader } from './engine-loader.ts';
import { describeFault, NoWebGlError, type Fault } from './faults.ts';
import { preferences } from './preferences.ts';

export type SourceKind = 'camera' | 'demo';

/** `live` honours the choice of model and allows the demo; `hands` is any other screen with a camera. */
export type CameraUse = 'live' | 'hands' | 'none';

export type SessionState =
  | { name: 'idle' }
  | { name: 'starting'; hasPicture: boolean }
  | { name: 'running' }
  | { name: 'frozen' }
  | { name: 'failed'; fault: Fault };

function requireWebGl(): void {
  const context = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!context) throw new NoWebGlError();
  context.getExtension('WEBGL_lose_context')?.loseContext();
}

/**
 * The app's one camera and one engine. Fires `change` when its state or progress changes, and
 * `observation` after each picture.
 */
class CameraSession extends EventTarget {
  readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  state: SessionState = { name: 'idle' };
  kind: SourceKind = 'camera';
  mirrored = true;
  readonly loader = new EngineLoader(() => this.dispatchEvent(new Event('change')));
  task: Task | undefined;
  engine: Engine | undefined;
  observation: Observation | undefined;

  #run: { stopper: AbortController; sourceId: string } | undefined;
  #use: CameraUse = 'live';
  #isPaused = false;

  constructor() {
    super();
    preferences.addEventListener('change', () => this.#restartIfOutdated());
    // The camera's light goes off with the page, and an installed app on iOS would return to a dead stream.
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#pause() : this.#resume()));
  }

  /** Says what the screen now showing wants. The camera rests while none needs it, and comes back by itself. */
  serve(use: CameraUse): void {
    this.#use = use;
    if (this.kind === 'demo' && use !== 'live') this.stop();
    if (use === 'none') this.#pause();
    this.#restartIfOutdated();
    this.#resume();
  }

  /** A new run replaces the old. */
  start(kind: SourceKind): void {
    this.stop();
    this.kind = kind;
    const stopper = new AbortController();
    this.#run = { stopper, sourceId: this.#sourceId };
    this.#watch(stopper.signal).catch((error: unknown) => {
      if (stopper.signal.aborted) return;
      if (!(error instanceof CameraError)) this.loader.discard();
      this.#fail(error);
    });
  }

  ensureCamera(): void {
    if (!this.#run) this.start('camera');
  }

  stop(): void {
    this.#run?.stopper.abort();
    this.#run = undefined;
    this.#isPaused = false;
    this.#observe(undefined);
    this.#enter({ name: 'idle' });
  }

  get #sourceId(): string {
    return this.kind === 'demo' ? 'demo' : preferences.current.cameraId;
  }

  // The paper's model is there to be compared on Live, and lacks a third of the shapes that are taught.
  get #engineChoice(): [ModelName, Backend] {
    return [this.#use === 'live' ? preferences.current.model : 'default', preferences.current.backend];
  }

  #restartIfOutdated(): void {
    if (this.#run && (this.#run.sourceId !== this.#sourceId || !this.loader.has(...this.#engineChoice)))
      this.start(this.kind);
  }

  #pause(): void {
    const wasOn = this.#run !== undefined || this.#isPaused;
    this.stop();
    this.#isPaused = wasOn;
  }

  #resume(): void {
    if (this.#isPaused && this.#use !== 'none' && !document.hidden) this.start(this.kind);
  }

  async #look(engine: Engine): Promise<Observation> {
    const size = { width: this.video.videoWidth, height: this.video.videoHeight };
    const { hand, seenHand } = preferences.current;
    const { task } = this;
    engine.pipeline.taught = journal.records.taught;
    const observation = await this.loader.inTurn(() =>
      engine.observe(this.video, size, { hand: this.kind === 'demo' ? 'auto' : hand, task }),
    );
    const { reading } = observation;
    // The step may have been skipped while this picture was being judged against it.
    if (reading && task?.key !== this.task?.key) reading.judgement = undefined;
    if (this.kind === 'camera' && reading?.sure && reading.side !== seenHand)
      preferences.change({ seenHand: reading.side });
    return observation;
  }

  async #watch(signal: AbortSignal): Promise<void> {
    this.#enter({ name: 'starting', hasPicture: false });
    requireWebGl();
    // The engine loads while the permission prompt is open.
    const [engine] = await Promise.all([this.loader.load(...this.#engineChoice), this.#play(signal)]);
    this.engine = engine;
    void keepAwake(signal);

    for await (const arrival of videoFrames(this.video, signal)) {
      const observation = arrival === 'picture' ? await this.#look(engine) : undefined;
      if (signal.aborted) return;
      const name = observation ? 'running' : 'frozen';
      if (this.state.name !== name) this.#enter({ name });
      this.#observe(observation);
    }
  }

  async #play(signal: AbortSignal): Promise<void> {
    const source: Source =
      this.kind === 'demo'
        ? await (await import('../../capture/demo.ts')).openDemo()
        : await openCamera(this.#sourceId);
    if (signal.aborted) return source.close();
    signal.addEventListener('abort', () => {
      source.close();
      this.video.srcObject = null;
    });
    source.stream
      .getTracks()[0]!
      .addEventListener('ended', () => this.#fail(new CameraError('lost')), { signal });

    this.mirrored = source.mirrored;
    this.video.srcObject = source.stream;
    await this.video.play();
    if (!signal.aborted) this.#enter({ name: 'starting', hasPicture: true });
  }

  #fail(error: unknown): void {
    this.stop();
    this.#enter({ name: 'failed', fault: describeFault(error) });
  }

  #observe(observation: Observation | undefined): void {
    this.observation = observation;
    this.dispatchEvent(new Event('observation'));
  }

  #enter(state: SessionState): void {
    this.state = state;
    this.dispatchEvent(new Event('change'));
  }
}

export const session = new CameraSession();
