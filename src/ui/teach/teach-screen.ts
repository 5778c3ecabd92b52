import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { TaughtShape } from '../../coach/records.ts';
import { Take } from '../../coach/take.ts';
import { LONGEST_NAME } from '../../formats/progress-file.ts';
import type { Landmarks } from '../../hand/landmarks.ts';
import { HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from '../../inventory/handshapes.ts';
import { journal, stamp } from '../../storage/journal.ts';
import { session } from '../shared/camera-session.ts';
import { menu, valueOf } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { href, route } from '../shared/route.ts';
import '../shared/stage.ts';
import { clearView, takeView } from '../shared/take-view.ts';

const EXAMPLES = 5;
const COUNTDOWN_MS = 2000;
const RECORDING_MS = 4000;

const CHOICES = [
  ['', 'A new shape'] as const,
  ...HANDSHAPE_IDS.map((id) => [id, HANDSHAPES[id].name] as const).sort((a, b) => a[1].localeCompare(b[1])),
];

@customElement('hs-teach')
export class TeachScreen extends PageElement {
  #handshape = HANDSHAPE_IDS.find((id) => id === route.get('shape')) ?? null;
  #name = '';
  #take: Take<Landmarks> | undefined;
  #saved: TaughtShape | undefined;

  constructor() {
    super();
    listen(this, session, 'observation', () => this.#observe());
  }

  override render(): TemplateResult {
    return html`<hs-stage .invitation=${'Teach it your hand'}></hs-stage>
      <div class="panel">
        <h2>Teach it my hand</h2>
        ${this.#take ? this.#recording(this.#take) : this.#saved ? this.#result(this.#saved) : this.#form()}
        <p class="note">
          It keeps the positions of your joints, on this device, and no pictures. Self-test ignores them.
        </p>
      </div>`;
  }

  #form(): TemplateResult {
    return html`<form class="field" @submit=${(event: Event) => this.#start(event)}>
      ${menu('Shape', CHOICES, this.#handshape ?? '', (id) => this.#set(() => (this.#handshape = (id || null) as HandshapeId | null)))}
      ${
        this.#handshape
          ? nothing
          : html`<label class="field">
              <span>Its name</span>
              <input
                type="text"
                required
                pattern=".*\\S.*"
                maxlength=${LONGEST_NAME}
                .value=${this.#name}
                @input=${(event: Event) => (this.#name = valueOf(event))}
              />
            </label>`
      }
      <button class="primary">Record</button>
    </form>`;
  }

  #recording(take: Take<Landmarks>): TemplateResult {
    return html`${takeView(take, 'Keep the shape, and turn your hand a little each way')}
      <button @click=${() => this.#set(() => (this.#take = undefined))}>Cancel</button>`;
  }

  #result({ id, name }: TaughtShape): TemplateResult {
    const dismiss = (): void => this.#set(() => (this.#saved = undefined));
    return html`<p role="status">It has learned “${name}”.</p>
      <div class="row">
        <a class="button primary" href=${href('live')}>Try it on Live</a>
        <button @click=${() => journal.forget(id).then(dismiss)}>Undo</button>
        <button @click=${dismiss}>Teach another</button>
      </div>`;
  }

  #start(event: Event): void {
    event.preventDefault();
    this.#set(() => (this.#take = new Take(COUNTDOWN_MS, RECORDING_MS)));
    session.ensureCamera();
  }

  #observe(): void {
    const take = this.#take;
    if (!take) return;
    take.push(clearView()?.reading?.still.hand, performance.now());
    this.requestUpdate();
    if (take.recorded < 1) return;

    const examples = Array.from({ length: EXAMPLES }, (_, index) => [
      ...take.frames[Math.floor(((index + 0.5) * take.frames.length) / EXAMPLES)]!,
    ]);
    const handshape = this.#handshape;
    this.#saved = {
      ...stamp(),
      name: handshape ? HANDSHAPES[handshape].name : this.#name.trim(),
      handshape,
      examples,
    };
    this.#take = undefined;
    void journal.add({ taught: [this.#saved] });
  }

  #set(change: () => unknown): void {
    change();
    this.requestUpdate();
  }
}
