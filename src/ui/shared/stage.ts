import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Finger } from '../../hand/landmarks.ts';
import { session } from './camera-session.ts';
import { listen, PageElement } from './element.ts';
import type { Fault } from './faults.ts';
import './stage.css';
import { drawFrame } from './skeleton.ts';

/** The overlay has this many pixels to each of the camera's, to stay sharp on a large screen. */
const OVERLAY_SCALE = 2;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

const startButtons = (label: string, offersDemo: boolean): TemplateResult =>
  html`<div class="actions">
    <button class="primary" @click=${() => session.start('camera')}>${label}</button>
    ${offersDemo ? html`<button @click=${() => session.start('demo')}>Try without a camera</button>` : nothing}
  </div>`;

const welcome = (invitation: string, offersDemo: boolean): TemplateResult =>
  html`<div class="card">
    <img src="hand.svg" alt="" width="132" height="132" />
    <h2>${invitation}</h2>
    <p>Everything happens on this device. No picture ever leaves it.</p>
    ${startButtons('Start camera', offersDemo)}
  </div>`;

const failure = ({ title, advice, detail }: Fault, offersDemo: boolean): TemplateResult =>
  html`<div class="card">
    <div role="alert">
      <h2>${title}</h2>
      <p>${advice}</p>
      ${detail ? html`<p class="detail">${detail}</p>` : nothing}
    </div>
    ${startButtons('Try again', offersDemo)}
  </div>`;

function loading(hasPicture: boolean): TemplateResult {
  const { loaded = 0, total = 0 } = session.loader.progress ?? {};
  const isDownloading = loaded < total;
  const waiting = hasPicture || session.kind === 'demo' ? 'Starting the tracker…' : 'Waiting for the camera…';
  return html`<label class="notice">
    ${isDownloading ? `Loading: ${megabytes(loaded)} of ${megabytes(total)} MB` : waiting}
    ${isDownloading ? html`<progress value=${loaded} max=${total}></progress>` : html`<progress></progress>`}
  </label>`;
}

/** The picture with the tracked hands over it, and whatever stands in for it while there is none. */
@customElement('hs-stage')
export class Stage extends PageElement {
  invitation = '';
  offersDemo = false;
  /** A finger of the dominant hand to draw attention to. */
  marked: Finger | undefined;

  readonly #overlay = document.createElement('canvas');
  #drawnMark: Finger | undefined;
  #hadFocus = false;

  constructor() {
    super();
    listen(this, session, 'change');
    listen(this, session, 'observation', () => this.#draw());
  }

  override render(): TemplateResult {
    const { state } = session;
    const isOn = state.name !== 'idle' && state.name !== 'failed';
    return html`
      <div class="picture ${session.mirrored ? 'mirrored' : ''}" aria-hidden="true">
        ${session.video}${this.#overlay}
      </div>
      ${state.name === 'idle' ? welcome(this.invitation, this.offersDemo) : nothing}
      ${state.name === 'failed' ? failure(state.fault, this.offersDemo) : nothing}
      ${state.name === 'starting' ? loading(state.hasPicture) : nothing}
      ${isOn ? html`<button class="stop" @click=${() => session.stop()}>Stop ${session.kind}</button>` : nothing}
    `;
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.contains(document.activeElement);
  }

  protected override firstUpdated(): void {
    // A video pauses when it is moved from one screen to the next. If it is stopped meanwhile, so be it.
    if (session.video.srcObject && session.video.paused) session.video.play().catch(() => undefined);
  }

  protected override updated(): void {
    // Each state replaces the button that led to it, which would drop a keyboard user at the top of the page.
    if (this.#hadFocus && !this.contains(document.activeElement)) this.querySelector('button')?.focus();
  }

  #draw(): void {
    const [canvas, { observation }] = [this.#overlay, session];
    // Redrawing a hand that has not been tracked again would cost more than the tracker saved.
    if (observation?.isFresh === false && this.#drawnMark === this.marked) return;
    if (observation) {
      const [width, height] = [
        OVERLAY_SCALE * observation.size.width,
        OVERLAY_SCALE * observation.size.height,
      ];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    drawFrame(
      canvas.getContext('2d')!,
      observation?.frame && { ...observation.frame, body: undefined },
      observation?.reading?.side,
      this.marked,
    );
    this.#drawnMark = this.marked;
  }
}
