import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { recordVideo } from '../../capture/video-recording.ts';
import { framesToClip } from '../../formats/frames-to-clip.ts';
import { showsHand, type Frame } from '../../hand/frame.ts';
import { stamp } from '../../storage/journal.ts';
import { addTakes, deleteTakes, loadPlan, savePlan, type Plan } from '../../storage/recordings.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import '../shared/replay.ts';
import { href, route } from '../shared/route.ts';
import { SignTaker } from '../shared/sign-taker.ts';
import '../shared/stage.ts';
import { Attempt } from './attempt.ts';
import './recorder.css';

const COUNTDOWN_MS = 2000;
const LONGEST_TAKE_MS = 30_000;

/** Prompts the signer, and stores each take. */
@customElement('hs-recording')
export class Recording extends PageElement {
  readonly #attempt = new Attempt(this);
  #plan: Plan | undefined;
  #isHandsFree = false;
  #taker = new SignTaker(COUNTDOWN_MS);
  #current: { frames: Frame[]; stopVideo: (() => Promise<Blob>) | undefined } | undefined;
  #isSaving = false;
  #body: Frame['body'];
  #last: { id: string; place: number; frames: Frame[]; aspect: number } | undefined;

  constructor() {
    super();
    listen(this, session, 'change');
    listen(this, session, 'observation', () => this.#observe());
    for (const type of ['keydown', 'keyup'])
      listen(this, window, type, (event) => this.#onKey(event as KeyboardEvent));
  }

  protected override firstUpdated(): void {
    void this.#attempt.run(async () => {
      this.#plan = await loadPlan();
      // Nothing is recorded without the consent step.
      if (!this.#plan) route.go(href('recorder'));
    }, '');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#abandon();
  }

  get #prompt(): string | undefined {
    return this.#plan?.prompts[this.#plan.next];
  }

  get #cue(): string {
    if (session.state.name !== 'running') return 'Waiting for the camera';
    if (this.#isHandsFree) return this.#taker.words;
    return this.#current
      ? '● Recording'
      : this.#taker.phase === 'framing'
        ? this.#taker.words
        : 'Press the space bar to record';
  }

  override render(): TemplateResult {
    const [plan, last] = [this.#plan, this.#last];
    return html`<hs-stage .invitation=${'Record signs'}></hs-stage>
      <div class="panel">
        ${plan && this.#prompt !== undefined ? this.#controls(plan) : plan ? html`<h2>That was the whole list</h2>` : nothing}
        ${this.#attempt.view}
        ${
          last
            ? keyed(
                last.id,
                html`<hs-replay
                    .aspect=${last.aspect}
                    .mirrored=${session.mirrored}
                    .frames=${last.frames}
                  ></hs-replay>
                  <p><button @click=${() => this.#redo(last)}>Delete it and record again</button></p>`,
              )
            : nothing
        }
        <p><a class="button" href=${href('recorder')}>Review and label</a></p>
      </div>`;
  }

  #controls(plan: Plan): TemplateResult {
    const isRunning = session.state.name === 'running';
    return html`<p class="note">
        ${plan.signer}, ${plan.next + 1} of ${plan.prompts.length}.
        ${plan.keepsVideo ? 'Video is being kept.' : 'No video is kept.'}
      </p>
      <h2 class="cue" aria-live="polite">${this.#prompt}</h2>
      <p role="status">${this.#cue}</p>
      <div class="row">
        <button class="primary" ?disabled=${!isRunning || this.#isHandsFree} @click=${() => this.#toggle()}>
          ${this.#current ? 'Stop' : 'Record'}
        </button>
        <button @click=${() => this.#attempt.run(() => this.#moveTo(plan.next + 1))}>Skip</button>
        <label class="check"><input type="checkbox" @change=${() => this.#switchMode()} /> Hands-free</label>
      </div>`;
  }

  // The space bar always records, whichever button has the focus. Enter presses that button.
  #onKey(event: KeyboardEvent): void {
    if (
      event.key !== ' ' ||
      session.state.name !== 'running' ||
      (event.target as Element).closest('input, select, dialog')
    )
      return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat && !this.#isHandsFree) this.#toggle();
  }

  #switchMode(): void {
    this.#abandon();
    [this.#isHandsFree, this.#taker] = [!this.#isHandsFree, new SignTaker(COUNTDOWN_MS)];
  }

  #toggle(): void {
    if (this.#current) this.#finish(this.#current.frames);
    else this.#begin();
  }

  #begin(): void {
    if (this.#isSaving || this.#prompt === undefined) return;
    const stopVideo = this.#plan!.keepsVideo
      ? recordVideo(session.video.srcObject as MediaStream)
      : undefined;
    this.#current = { frames: [], stopVideo };
    this.requestUpdate();
  }

  #abandon(): void {
    void this.#current?.stopVideo?.();
    this.#current = undefined;
    this.requestUpdate();
  }

  #observe(): void {
    const { observation } = session;
    const before = this.#cue;
    const sign = this.#taker.push(observation);
    if (!observation) return this.#abandon();
    const { frame } = observation;
    this.#body = frame.body ?? this.#body;

    if (!this.#isHandsFree) {
      const frames = this.#current?.frames;
      frames?.push(frames.length === 0 ? { ...frame, body: this.#body } : frame);
      if (frames && frame.timeMs - frames[0]!.timeMs >= LONGEST_TAKE_MS) this.#finish(frames);
    } else if (sign && this.#current) this.#finish(sign);
    else if (this.#taker.phase === 'signing' && !this.#current) this.#begin();
    else if (this.#taker.phase !== 'signing' && this.#current) this.#abandon();
    if (this.#cue !== before) this.requestUpdate();
  }

  #finish(frames: Frame[]): void {
    const [plan, prompt, video] = [this.#plan!, this.#prompt!, this.#current!.stopVideo?.()];
    const { width, height } = session.observation!.size;
    [this.#current, this.#isSaving] = [undefined, true];
    const save = async (): Promise<string> => {
      if (!frames.some(showsHand)) return 'The camera saw no hand, so that take was not kept.';
      const { id: unique, at } = stamp();
      const [id, { signer }, aspect] = [`recorder/${unique}`, plan, width / height];
      const clip = framesToClip(frames, aspect, { id, source: 'recorder', signer });
      const moved = { ...plan, next: plan.next + 1 };
      await addTakes([{ entry: { id, at, prompt, signer, label: null }, clip, video: await video }], moved);
      [this.#plan, this.#last] = [moved, { id, place: plan.next, frames, aspect }];
      if (this.#prompt === undefined) session.serve('none');
      return `Saved “${prompt}”.`;
    };
    void this.#attempt.run(
      () => save().finally(() => (this.#isSaving = false)),
      'That take was not saved. Export your takes, and free some space.',
    );
  }

  async #moveTo(next: number): Promise<void> {
    this.#abandon();
    const plan = { ...this.#plan!, next };
    await savePlan(plan);
    [this.#plan, this.#taker] = [plan, new SignTaker(COUNTDOWN_MS)];
    session.serve(this.#prompt === undefined ? 'none' : 'signs');
  }

  #redo({ id, place }: { id: string; place: number }): Promise<void> {
    return this.#attempt.run(async () => {
      await deleteTakes([id]);
      this.#last = undefined;
      await this.#moveTo(place);
      return 'Deleted.';
    });
  }
}
