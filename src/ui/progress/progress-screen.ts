import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { confusions, standings, type Confusion, type Standing } from '../../coach/progress.ts';
import type { TaughtShape } from '../../coach/records.ts';
import { HANDSHAPES } from '../../inventory/handshapes.ts';
import { journal } from '../../storage/journal.ts';
import { listen, PageElement } from '../shared/element.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { preferences } from '../shared/preferences.ts';
import { href } from '../shared/route.ts';
import './your-data.ts';

const CONFUSIONS_SHOWN = 8;
const DAY_MS = 86_400_000;
const STARS = { Learning: '●○○', Familiar: '●●○', Mastered: '●●●' };

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function standingCard({ target, mastery, dueAt }: Standing): TemplateResult {
  const days = (dueAt - Date.now()) / DAY_MS;
  return html`<li>
    <a href=${href('practice', { shapes: target.id })}>
      ${handPicture(target, { size: 'medium' })} <b>${target.title}</b>
      <span><span aria-hidden="true">${STARS[mastery]}</span> ${mastery}</span>
      <span class="note">Review ${days <= 0 ? 'now' : relative.format(Math.round(days), 'day')}</span>
    </a>
  </li>`;
}

const confusionRow = ({ target, made, times }: Confusion): TemplateResult =>
  html`<li>
    <a href=${href('practice', { shapes: `${target.id},${made}` })}
      >${target.title} came out as ${HANDSHAPES[made].name}</a
    >, ${times === 1 ? 'once' : `${times} times`}
  </li>`;

const taughtRow = ({ id, name, handshape }: TaughtShape): TemplateResult =>
  html`<li class="menu">
    <span>${name} <span class="note">${handshape ? 'as you make it' : 'a new shape'}</span></span>
    <button aria-label="Forget ${name}" @click=${() => journal.forget(id)}>Forget</button>
  </li>`;

@customElement('hs-progress')
export class ProgressScreen extends PageElement {
  constructor() {
    super();
    listen(this, journal, 'change');
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const { results, taught } = journal.records;
    const all = standings(results);
    const confused = confusions(results).slice(0, CONFUSIONS_SHOWN);
    return html`
      <h2>Your progress</h2>
      ${
        all.length > 0
          ? html`<ul class="cards" aria-label="Mastery">
              ${all.map(standingCard)}
            </ul>`
          : html`<p>
              Nothing yet.
              <a href=${href('practice', { lesson: 'shapes-1' })}>Start with the seven basic shapes.</a>
            </p>`
      }
      ${
        confused.length > 0
          ? html`<h3>What the camera saw instead</h3>
              <ul class="plain">
                ${confused.map(confusionRow)}
              </ul>`
          : nothing
      }
      ${
        taught.length > 0
          ? html`<h3>Shapes you have taught it</h3>
              <ul class="plain">
                ${taught.map(taughtRow)}
              </ul>`
          : nothing
      }
      <hs-your-data></hs-your-data>
    `;
  }
}
