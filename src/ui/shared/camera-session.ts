import { CameraError, openCamera } from '../../capture/camera.ts';
import { createVideo, play } from '../../capture/play.ts';
import type { Source } from '../../capture/source.ts';
import { keepAwake } from '../../capture/wake-lock.ts';
import type { Task } from '../../pipeline/coaching.ts';
import type { Engine, Job, Observation } from '../../pipeline/engine.ts';
import { watchVideo } from '../../pipeline/watch-video.ts';
import type { Backend, ModelName } from '../../recognizer/choices.ts';
import { journal } from '../../storage/journal.ts';
import { EngineLoader } from './engine-loader.ts';
import { describeFault, type Fault } from './faults.ts';
import { preferences } from './preferences.ts';

export type SourceKind = 'camera' | 'demo';

/** `live` honours the choice of model and allows the demo; `signs` adds the body; `hands` is any other use. */
export type CameraUse = 'live' | 'hands' | 'signs' | 'none';

export type SessionState =
  | { name: 'idle' }
  | { name: 'starting'; hasPicture: boolean }
  | { name: 'running' }
  | { name: 'frozen' }
  | { name: 'failed'; fault: Fault };

/**
 * The app's one camera and one engine. Fires `change` when its state or progress changes, and
 * `observation` after each picture.
 */
class CameraSession extends EventTarget {
  readonly video = createVideo();
  state: SessionState = { name: 'idle' };
  kind: SourceKind = 'camera';
  mirrored = true;
  readonly loader = new EngineLoader(() => this.dispatchEvent(new Event('change')));
  task: Task | undefined;
  engine: Engine | undefined;
  observation: Observation | undefined;

  #run: { stopper: AbortController; sourceId: string; isForSigns: boolean } | undefined;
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

  /** Loads the engine ahead of "Start camera". If that fails, the start tries again and says why. */
  prepare(): void {
    if (this.#use !== 'none') this.loader.load(...this.#engineChoice).catch(() => undefined);
  }

  /** A new run replaces the old. */
  start(kind: SourceKind): void {
    this.stop();
    this.kind = kind;
    const stopper = new AbortController();
    this.#run = { stopper, sourceId: this.#sourceId, isForSigns: this.#use === 'signs' };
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
    if (!this.#run) return;
    const { sourceId, isForSigns } = this.#run;
    const isCurrent = sourceId === this.#sourceId && isForSigns === (this.#use === 'signs');
    if (!isCurrent || !this.loader.has(...this.#engineChoice)) this.start(this.kind);
  }

  #pause(): void {
    const wasOn = this.#run !== undefined || this.#isPaused;
    this.stop();
    this.#isPaused = wasOn;
  }

  #resume(): void {
    if (this.#isPaused && this.#use !== 'none' && !document.hidden) this.start(this.kind);
  }

  async #watch(signal: AbortSignal): Promise<void> {
    this.#enter({ name: 'starting', hasPicture: false });
    // The engine loads while the permission prompt is open.
    const [engine] = await Promise.all([this.#loadEngine(), this.#play(signal)]);
    if (signal.aborted) return;
    this.engine = engine;
    void keepAwake(signal);

    const wanted = (): Job['wanted'] => {
      engine.pipeline.taught = journal.records.taught;
      if (this.#run?.isForSigns) return 'sign';
      return { hand: this.kind === 'demo' ? 'auto' : preferences.current.hand, task: this.task };
    };
    await watchVideo(engine, this.video, signal, wanted, (observation) => this.#receive(observation));
  }

  async #loadEngine(): Promise<Engine> {
    const engine = await this.loader.load(...this.#engineChoice);
    if (this.#run?.isForSigns) await engine.tracker.prepareBody(this.loader.progress);
    return engine;
  }

  async #play(signal: AbortSignal): Promise<void> {
    const source: Source =
      this.kind === 'demo'
        ? await (await import('../../capture/demo.ts')).openDemo()
        : await openCamera(this.#sourceId);
    if (!signal.aborted) this.mirrored = source.mirrored;
    await play(source, this.video, signal, (error) => this.#fail(error));
    if (!signal.aborted) this.#enter({ name: 'starting', hasPicture: true });
  }

  #receive(observation: Observation | undefined): void {
    const name = observation ? 'running' : 'frozen';
    if (this.state.name !== name) this.#enter({ name });
    const { reading, wanted } = observation ?? {};
    // The step may have been skipped while this picture was being judged against it.
    if (reading && wanted !== 'sign' && wanted?.task?.key !== this.task?.key) reading.judgement = undefined;
    if (this.kind === 'camera' && reading?.sure && reading.side !== preferences.current.seenHand)
      preferences.change({ seenHand: reading.side });
    this.#observe(observation);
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
