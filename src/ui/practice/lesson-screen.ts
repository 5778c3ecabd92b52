import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CANT_TELL } from '../../coach/judge.ts';
import { LessonRun } from '../../coach/lesson-run.ts';
import { LESSONS } from '../../coach/lessons.ts';
import { namedShape } from '../../pipeline/reading.ts';
import { journal, stamp } from '../../storage/journal.ts';
import { cameraHelp } from '../shared/camera-help.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import { preferences } from '../shared/preferences.ts';
import { href, route } from '../shared/route.ts';
import '../shared/stage.ts';
import { planFor, type Plan } from './lesson-plan.ts';
import './practice.css';
import { markedFinger, practiceOptions, stepView } from './step-view.ts';

@customElement('hs-lesson')
export class LessonScreen extends PageElement {
  #plan: Plan | undefined;
  #run: LessonRun | undefined;

  constructor() {
    super();
    listen(this, session, 'observation', () => this.#observe());
    listen(this, preferences, 'change');
    void this.#begin();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    session.task = undefined;
  }

  override render(): TemplateResult | typeof nothing {
    const [plan, run] = [this.#plan, this.#run];
    if (!plan || !run) return nothing;
    if (!run.step) return this.#ending(plan, run);
    return html`<div class="with-camera">
      <hs-stage .invitation=${plan.title} .marked=${markedFinger(run)}></hs-stage>
      <div class="panel">
        ${stepView(run)}
        <div class="row">
          <button @click=${() => this.#act(() => run.skip())}>Skip</button>
          ${run.isHelping ? nothing : html`<button @click=${() => this.#act(() => (run.isHelping = true))}>Show me</button>`}
          <span class="note">${run.index + 1} of ${run.steps.length}</span>
        </div>
        ${plan.problem ? html`<p class="note">${plan.problem}</p>` : nothing} ${practiceOptions()}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const step = this.#run?.step;
    session.task = step && {
      key: `${route.key} ${this.#run!.index}`,
      target: step.target.id,
      exempt: preferences.current.exempt,
    };
    if (this.#run && !step) session.serve('none');
  }

  async #begin(): Promise<void> {
    const request = { lesson: route.get('lesson'), shapes: route.get('shapes'), words: route.get('words') };
    if (request.lesson === 'review') await journal.refresh();
    this.#plan = planFor(request, journal.records.results, Date.now());
    this.#run = new LessonRun(
      this.#plan.steps,
      (result) => void journal.add({ results: [{ ...stamp(), ...result }] }),
    );
    this.requestUpdate();
  }

  #observe(): void {
    const { state, observation } = session;
    // A hand that is cut off or too small is never judged, for or against.
    const reading = cameraHelp(state, observation) ? undefined : observation?.reading;
    // It was judged against the step before.
    if (reading && !reading.judgement) return;
    const seen = reading && { latest: reading.latest, named: namedShape(reading) };
    const moment = { timeMs: performance.now(), judgement: reading?.judgement ?? CANT_TELL, seen };
    this.#act(() => this.#run?.update(moment, preferences.current.timed));
  }

  #act(action: () => unknown): void {
    const wasOn = this.#run?.step !== undefined;
    action();
    if (wasOn) this.requestUpdate();
  }

  #ending({ title, problem, steps }: Plan, { results }: LessonRun): TemplateResult {
    const made = results.filter(({ outcome }) => outcome !== 'missed' && outcome !== 'skipped').length;
    const place = LESSONS.findIndex(({ id }) => id === route.get('lesson'));
    const next = place < 0 ? undefined : LESSONS[place + 1];
    return html`<div class="page">
      <h2>${steps.length > 0 ? `${title}: finished` : title}</h2>
      <p role="status">${steps.length > 0 ? `You made ${made} of ${steps.length}.` : problem}</p>
      <div class="row">
        ${next ? html`<a class="button primary" href=${href('practice', { lesson: next.id })}>Next: ${next.title}</a>` : nothing}
        ${steps.length > 0 ? html`<a class="button" href=${location.search}>Again</a>` : nothing}
        <a class="button" href=${href('practice')}>All lessons</a>
        <a class="button" href=${href('progress')}>Your progress</a>
      </div>
    </div>`;
  }
}
