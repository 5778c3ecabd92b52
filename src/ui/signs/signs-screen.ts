import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { allFrames } from '../../formats/footage.ts';
import { InputError } from '../../formats/input-error.ts';
import { LONGEST_SIGN_VIDEO_MS } from '../../pipeline/lookup.ts';
import { RemoteLookup } from '../../pipeline/remote-lookup.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import { faultWords, fileButton } from '../shared/file-button.ts';
import { SHOULDERS_ADVICE, SignTaker } from '../shared/sign-taker.ts';
import '../shared/stage.ts';
import type { Sign } from './sign-result.ts';
import './sign-result.ts';
import './signs.css';

const COUNTDOWN_MS = 3000;

const LIMITS = html`<p class="small-print">
  This is sign lookup, not translation. It ignores facial grammar, which is part of ASL, and it knows about
  2,000 signs and few regional variants. Ask a Deaf signer before you trust it.
</p>`;

type State =
  | { name: 'camera'; fault?: string }
  | { name: 'file'; share: number; stopper: AbortController }
  | { name: 'result'; sign: Sign };

@customElement('hs-signs')
export class SignsScreen extends PageElement {
  #state: State = { name: 'camera' };
  #taker = new SignTaker(COUNTDOWN_MS);

  constructor() {
    super();
    listen(this, session, 'change');
    listen(this, session, 'observation', () => this.#observe());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The model downloads while the user gets ready. If that fails, the lookup tries again and says why.
    RemoteLookup.shared().catch(() => undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#state.name === 'file') this.#state.stopper.abort();
  }

  override render(): TemplateResult {
    const state = this.#state;
    const useVideo = fileButton('Use a video', ([file]) => this.#readVideo(file!));
    if (state.name === 'camera')
      return html`<div class="with-camera">
        <hs-stage .invitation=${'Make a sign, and look it up'}></hs-stage>
        <div class="panel">
          ${this.#guidance()} ${state.fault ? html`<p role="alert">${state.fault}</p>` : nothing}
          <p>${useVideo}</p>
          ${LIMITS}
        </div>
      </div>`;
    return html`<div class="page">
      <h2 tabindex="-1">Sign lookup</h2>
      ${
        state.name === 'file'
          ? html`<label class="field"
                >Tracking the video… <progress value=${state.share || nothing}></progress
              ></label>
              <p><button @click=${() => state.stopper.abort()}>Cancel</button></p>`
          : html`<div class="row">
                <button class="primary" @click=${() => this.#signAgain()}>Sign again</button>${useVideo}
              </div>
              <hs-sign-result .sign=${state.sign}></hs-sign-result>`
      }
      ${LIMITS}
    </div>`;
  }

  #guidance(): TemplateResult {
    const taker = this.#taker;
    const isRunning = session.state.name === 'running';
    const title = isRunning
      ? taker.words
      : session.state.name === 'frozen'
        ? 'The picture has frozen'
        : 'Sign lookup';
    const isFraming = taker.phase === 'framing';
    return html`<h2 class="cue" aria-live="polite">${title}</h2>
      <p>
        ${isFraming ? SHOULDERS_ADVICE : 'Make one sign, with both hands in the picture, and then lower them.'}
      </p>
      ${isRunning && isFraming ? html`<p><button @click=${() => (taker.needsShoulders = false)}>Go on without them</button></p>` : nothing}`;
  }

  #observe(): void {
    const { observation, mirrored } = session;
    if (this.#state.name !== 'camera') return;
    const before = this.#taker.words;
    const frames = this.#taker.push(observation);
    if (frames)
      this.#enter({
        name: 'result',
        sign: { frames, aspect: observation!.size.width / observation!.size.height, mirrored },
      });
    else if (this.#taker.words !== before) this.requestUpdate();
  }

  #signAgain(): void {
    this.#enter({ name: 'camera' });
    session.ensureCamera();
  }

  async #readVideo(file: File): Promise<void> {
    const state: State = { name: 'file', share: 0, stopper: new AbortController() };
    const { signal } = state.stopper;
    const onProgress = (share: number): void => {
      state.share = share;
      this.requestUpdate();
    };
    this.#enter(state);
    try {
      const tracker = new (await import('../../pipeline/file-tracker.ts')).FileTracker();
      const footage = await tracker
        .track(file, { withBody: true, longestMs: LONGEST_SIGN_VIDEO_MS, signal, onProgress })
        .finally(() => tracker.stop());
      if (footage.kind === 'photo')
        throw new InputError(`${file.name} is a photo, and a sign needs a video. Files reads photos.`);
      this.#enter({
        name: 'result',
        sign: { frames: await allFrames(footage), aspect: footage.aspect, mirrored: false },
      });
    } catch (error) {
      this.#enter({ name: 'camera', ...(!signal.aborted && { fault: faultWords(error) }) });
    }
  }

  /** The camera rests while an answer is read, so that a hand which reaches for the screen is not taken for a sign. */
  #enter(state: State): void {
    if (!this.isConnected) return;
    [this.#state, this.#taker] = [
      state,
      Object.assign(new SignTaker(COUNTDOWN_MS), { needsShoulders: this.#taker.needsShoulders }),
    ];
    session.serve(state.name === 'camera' ? 'signs' : 'none');
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.page h2')?.focus());
  }
}
