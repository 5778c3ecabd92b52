import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LESSONS, MOST_STEPS, PRACTICE_WORDS, type Lesson } from '../../coach/lessons.ts';
import { dueTargets, standings } from '../../coach/progress.ts';
import { groupBy } from '../../hand/statistics.ts';
import type { Target } from '../../inventory/targets.ts';
import { journal } from '../../storage/journal.ts';
import { listen, PageElement } from '../shared/element.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { preferences } from '../shared/preferences.ts';
import { href, route } from '../shared/route.ts';
import './list-maker.ts';
import './practice.css';

const PICTURES_ON_A_CARD = 3;

function lessonCard({ id, title, targets }: Lesson, begun: Set<Target>): TemplateResult {
  const done = targets.filter((target) => begun.has(target)).length;
  return html`<li>
    <a href=${href('practice', { lesson: id })}>
      <span class="sample"
        >${targets.slice(0, PICTURES_ON_A_CARD).map((target) => handPicture(target, { size: 'small' }))}</span
      >
      <b>${title}</b>
      <span class="note"
        >${done > 0 ? `${done} of ${targets.length} practised` : `${targets.length} shapes`}</span
      >
    </a>
  </li>`;
}

function spell(event: SubmitEvent): void {
  event.preventDefault();
  route.go(href('practice', { words: new FormData(event.target as HTMLFormElement).get('words') as string }));
}

@customElement('hs-lessons')
export class LessonList extends PageElement {
  constructor() {
    super();
    listen(this, journal, 'change');
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const all = standings(journal.records.results);
    const due = dueTargets(all, Date.now()).length;
    const begun = new Set(all.map(({ target }) => target));
    return html`
      <h2>Handshape practice</h2>
      <p>Copy each shape, then make it from memory. It is no substitute for a Deaf teacher.</p>
      <div class="row">
        ${due > 0 ? html`<a class="button primary" href=${href('practice', { lesson: 'review' })}>Review ${due} due</a>` : nothing}
        <a class="button" href=${href('progress')}>Progress</a>
      </div>
      ${[...groupBy(LESSONS, ({ group }) => group)].map(
        ([group, lessons]) =>
          html`<h3>${group}</h3>
            <ul class="cards wide">
              ${lessons.map((lesson) => lessonCard(lesson, begun))}
            </ul>`,
      )}
      <section>
        <h3>Spell a word</h3>
        <div class="row">
          ${PRACTICE_WORDS.map((words) => html`<a class="button" href=${href('practice', { words })}>${words}</a>`)}
        </div>
        <form class="inline" @submit=${spell}>
          <label class="field"
            ><span>Or your own</span><input type="text" name="words" required maxlength=${MOST_STEPS / 2}
          /></label>
          <button class="primary">Spell</button>
        </form>
      </section>
      <section>
        <h3>Your own hand</h3>
        <p>Show it how you make a shape, or add one that it does not know.</p>
        <p><a class="button" href=${href('teach')}>Teach it my hand</a></p>
      </section>
      <hs-list-maker></hs-list-maker>
    `;
  }
}
