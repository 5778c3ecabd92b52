import { openCamera } from '../capture/camera.ts';
import { createVideo, play } from '../capture/play.ts';
import { Holds, type Hold } from '../inventory/holds.ts';
import { Engine, type Observation } from '../pipeline/engine.ts';
import { named } from '../pipeline/reading.ts';
import { watchVideo } from '../pipeline/watch-video.ts';
import { drawFrame } from '../ui/shared/skeleton.ts';

export type { Hold };

const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 4 / 3; background: #0d2b2a }
  :host([hidden]) { display: none }
  video, canvas { position: absolute; width: 100%; height: 100%; object-fit: contain; scale: var(--direction) 1 }`;

/**
 * The camera, with the tracked hands over it. It fires `handshapestart` and `handshapeend` as the dominant hand
 * takes and leaves a shape, and `handshapeerror` when it has had to stop.
 */
export class HandshapeCamera extends HTMLElement {
  readonly #video = createVideo();
  readonly #overlay = document.createElement('canvas');
  readonly #holds = new Holds((edge, hold) => this.#fire(`handshape${edge}`, hold));
  #engine: Promise<Engine> | undefined;
  #run: AbortController | undefined;
  #isWanted = false;

  constructor() {
    super();
    const [root, sheet] = [this.attachShadow({ mode: 'open' }), new CSSStyleSheet()];
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#video, this.#overlay);
  }

  connectedCallback(): void {
    document.addEventListener('visibilitychange', this.#followVisibility);
    if (this.hasAttribute('autostart')) this.start();
  }

  disconnectedCallback(): void {
    document.removeEventListener('visibilitychange', this.#followVisibility);
    this.stop();
    this.#discardEngine();
  }

  /** Asks for the camera, and loads the models meanwhile. */
  start(): void {
    this.#isWanted = true;
    this.#followVisibility();
  }

  /** Releases the camera, and ends any shape in progress. */
  stop(): void {
    this.#isWanted = false;
    this.#followVisibility();
  }

  readonly #followVisibility = (): void => {
    if (this.#isWanted && !document.hidden) {
      if (this.#run) return;
      const { signal } = (this.#run = new AbortController());
      this.#watch(signal).catch((error: Error) => signal.aborted || this.#fail(error));
    } else {
      this.#run?.abort();
      this.#run = undefined;
      this.#show(undefined);
    }
  };

  async #watch(signal: AbortSignal): Promise<void> {
    const showCamera = async (): Promise<void> => {
      const source = await openCamera(this.getAttribute('camera') ?? '');
      for (const part of [this.#video, this.#overlay])
        part.style.setProperty('--direction', source.mirrored ? '-1' : '1');
      await play(source, this.#video, signal, (error) => this.#fail(error));
    };
    const [engine] = await Promise.all([(this.#engine ??= Engine.start('default', 'wasm')), showCamera()]);
    await watchVideo(
      engine,
      this.#video,
      signal,
      () => ({ hand: 'auto' }),
      (observation) => this.#show(observation),
    );
  }

  #show(observation: Observation | undefined): void {
    const { width, height } = observation?.size ?? this.#overlay;
    if (this.#overlay.width !== width || this.#overlay.height !== height)
      Object.assign(this.#overlay, { width, height });
    drawFrame(this.#overlay.getContext('2d')!, observation?.frame, observation?.reading?.side);
    // A hand that is cut off or too small gets no name, as in the app.
    this.#holds.push(
      observation?.frame.timeMs ?? performance.now(),
      observation?.framing ? undefined : named(observation?.reading),
    );
  }

  #fail(error: Error): void {
    this.stop();
    this.#discardEngine();
    this.#fire('handshapeerror', error);
  }

  #discardEngine(): void {
    this.#engine?.then((engine) => engine.stop()).catch(() => undefined);
    this.#engine = undefined;
  }

  #fire(type: string, detail: Hold | Error): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

customElements.define('handshape-camera', HandshapeCamera);

declare global {
  interface HTMLElementTagNameMap {
    'handshape-camera': HandshapeCamera;
  }
  interface HTMLElementEventMap {
    handshapestart: CustomEvent<Hold>;
    handshapeend: CustomEvent<Hold>;
    handshapeerror: CustomEvent<Error>;
  }
}
