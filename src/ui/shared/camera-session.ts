import { CameraError, openCamera } from '../../capture/camera.ts';
import type { Source } from '../../capture/source.ts';
import { videoFrames } from '../../capture/video-frames.ts';
import { keepAwake } from '../../capture/wake-lock.ts';
import { Progress } from '../../offline/download.ts';
import type { Engine, Observation } from '../../pipeline/engine.ts';
import { describeFault, NoWebGlError, type Fault } from './faults.ts';
import { preferences } from './preferences.ts';

export type SourceKind = 'camera' | 'demo';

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
  progress: Progress | undefined;
  engine: Engine | undefined;
  observation: Observation | undefined;

  #run: { stopper: AbortController; sourceId: string } | undefined;
  #loading: { choice: string; engine: Promise<Engine> } | undefined;
  #inFlight: Promise<unknown> = Promise.resolve();
  #resumeWhenShown = false;

  constructor() {
    super();
    preferences.addEventListener('change', () => {
      const isOutdated =
        this.#run?.sourceId !== this.#sourceId || this.#loading?.choice !== this.#engineChoice;
      if (this.#run && isOutdated) this.start(this.kind);
    });
    // The camera's light goes off with the page, and an installed app on iOS would return to a dead stream.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && this.#run) {
        this.stop();
        this.#resumeWhenShown = true;
      } else if (!document.hidden && this.#resumeWhenShown) this.start(this.kind);
    });
  }

  /** A new run replaces the old. */
  start(kind: SourceKind): void {
    this.stop();
    this.kind = kind;
    const stopper = new AbortController();
    this.#run = { stopper, sourceId: this.#sourceId };
    this.#watch(stopper.signal).catch((error: unknown) => {
      if (stopper.signal.aborted) return;
      if (!(error instanceof CameraError)) this.#discardEngine();
      this.#fail(error);
    });
  }

  stop(): void {
    this.#run?.stopper.abort();
    this.#run = undefined;
    this.#resumeWhenShown = false;
    this.#observe(undefined);
    this.#enter({ name: 'idle' });
  }

  get #sourceId(): string {
    return this.kind === 'demo' ? 'demo' : preferences.current.cameraId;
  }

  get #engineChoice(): string {
    return `${preferences.current.model} ${preferences.current.backend}`;
  }

  async #watch(signal: AbortSignal): Promise<void> {
    this.#enter({ name: 'starting', hasPicture: false });
    requireWebGl();
    // The engine loads while the permission prompt is open.
    const [engine] = await Promise.all([this.#loadEngine(), this.#play(signal)]);
    this.engine = engine;
    void keepAwake(signal);

    for await (const arrival of videoFrames(this.video, signal)) {
      let observation: Observation | undefined;
      if (arrival === 'picture') {
        const size = { width: this.video.videoWidth, height: this.video.videoHeight };
        const hand = this.kind === 'demo' ? 'auto' : preferences.current.hand;
        // A replaced run may still have its last picture in the engine.
        const observing = this.#inFlight.then(() => engine.observe(this.video, size, hand));
        this.#inFlight = observing.catch(() => undefined);
        observation = await observing;
      }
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

  #loadEngine(): Promise<Engine> {
    if (this.#loading?.choice === this.#engineChoice) return this.#loading.engine;
    this.#discardEngine();
    const { model, backend } = preferences.current;
    const progress = (this.progress = new Progress(() => this.dispatchEvent(new Event('change'))));
    const engine = import('../../pipeline/engine.ts').then(({ Engine }) =>
      Engine.start(model, backend, progress),
    );
    this.#loading = { choice: this.#engineChoice, engine };
    // A failed load is forgotten, even if the run that asked for it has ended, so that the next starts afresh.
    engine.catch(() => this.#loading?.engine === engine && (this.#loading = undefined));
    return engine;
  }

  #discardEngine(): void {
    const [loading, inFlight] = [this.#loading, this.#inFlight];
    [this.#loading, this.engine] = [undefined, undefined];
    loading?.engine.then((engine) => inFlight.then(() => engine.stop())).catch(() => undefined);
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
