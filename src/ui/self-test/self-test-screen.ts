import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { LESSONS } from '../../coach/lessons.ts';
import { Take } from '../../coach/take.ts';
import { TARGETS, type Target } from '../../inventory/targets.ts';
import type { Observation } from '../../pipeline/engine.ts';
import { session } from '../shared/camera-session.ts';
import { menu } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { describeFault } from '../shared/faults.ts';
import { handPicture } from '../shared/hand-picture.ts';
import '../shared/stage.ts';
import { clearView, takeView } from '../shared/take-view.ts';
import { resultsView } from './results-view.ts';
import { scoreRecordings, type Recording } from './self-test.ts';

const COUNTDOWN_MS = 2000;
const RECORDING_MS = 1000;

const stillSymbols = (kind: string): Target[] =>
  TARGETS.filter(({ id, path }) => id.startsWith(kind) && !path).sort((a, b) => a.id.localeCompare(b.id));

const SETS: Record<string, readonly Target[]> = {
  'The alphabet, without J and Z': stillSymbols('letter:'),
  'Numbers 0 to 9': stillSymbols('digit:'),
  'All 60 handshapes': TARGETS.filter(({ id, handshape }) => id === handshape),
  ...Object.fromEntries(
    LESSONS.filter(({ group }) => group !== 'Alphabet and numbers').map(({ title, targets }) => [
      title,
      targets,
    ]),
  ),
};

/** Records each prompt for a fixed time, whatever the models think, so that neither chooses its own test. */
@customElement('hs-self-test')
export class SelfTestScreen extends PageElement {
  #set = Object.keys(SETS)[0]!;
  #left: Target[] = [];
  #take = new Take<Observation>(COUNTDOWN_MS, RECORDING_MS);
  #recordings: Recording[] = [];
  #results: Promise<TemplateResult> | undefined;

  constructor() {
    super();
    listen(this, session, 'observation', () => this.#observe());
  }

  override render(): TemplateResult {
    if (this.#results)
      return html`${until(this.#results, html`<p class="page" role="status">Scoring with both models…</p>`)}`;
    return html`<div class="with-camera">
      <hs-stage .invitation=${'Test it on your own hand'}></hs-stage>
      <div class="panel">${this.#left[0] ? this.#prompt(this.#left[0]) : this.#choice()}</div>
    </div>`;
  }

  #choice(): TemplateResult {
    return html`<h2>Self-test</h2>
      <p>For signers: make each shape as it is named, and see how well each model reads it on this camera.</p>
      ${menu(
        'Set',
        Object.keys(SETS).map((title) => [title, title]),
        this.#set,
        (title) => (this.#set = title),
      )}
      <button class="primary" @click=${() => this.#begin()}>Begin</button>`;
  }

  #prompt(target: Target): TemplateResult {
    return html`<div class="prompt" data-target=${target.id}>
        ${handPicture(target, { size: 'large', mirrored: session.mirrored, alt: target.description })}
        <h2 aria-live="polite">${target.title}</h2>
      </div>
      ${takeView(this.#take, 'Hold it')}
      <div class="row">
        <button @click=${() => this.#next(1)}>Skip</button>
        <button @click=${() => this.#next(Infinity)}>Finish now</button>
        <span class="note">${this.#left.length} to go</span>
      </div>`;
  }

  #begin(): void {
    this.#left = [...SETS[this.#set]!];
    session.ensureCamera();
    this.requestUpdate();
  }

  #observe(): void {
    const [target] = this.#left;
    if (!target) return;
    this.#take.push(clearView(), performance.now());
    this.requestUpdate();
    if (this.#take.recorded < 1) return;
    this.#recordings.push({ target, observations: this.#take.frames });
    this.#next(1);
  }

  #next(count: number): void {
    this.#left = this.#left.slice(count);
    this.#take = new Take(COUNTDOWN_MS, RECORDING_MS);
    if (this.#left.length === 0 && this.#recordings.length > 0) this.#score();
    this.requestUpdate();
  }

  #score(): void {
    session.serve('none');
    this.#results = scoreRecordings(this.#recordings).then(
      (answers) => resultsView(this.#recordings, answers),
      (error: unknown) =>
        html`<div class="page">
          <p role="alert">${describeFault(error).title}. Your recordings are still here.</p>
          <p><button class="primary" @click=${() => this.#next(0)}>Try again</button></p>
        </div>`,
    );
  }
}
