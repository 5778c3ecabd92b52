import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Candidate } from '../../recognizer/ranking.ts';
import { session } from '../shared/camera-session.ts';
import { candidateRow } from '../shared/candidate-row.ts';
import { listen, PageElement } from '../shared/element.ts';
import { preferences } from '../shared/preferences.ts';
import { headlineFor } from './headline.ts';
import './still-frame.ts';

/** Figures that change faster than this cannot be read. A new first place shows at once. */
const REFRESH_MS = 200;

/** A screen reader hears only a headline that has lasted this long. */
const ANNOUNCE_AFTER_MS = 500;

@customElement('hs-readout')
export class Readout extends PageElement {
  #headline = headlineFor(session.state, undefined);
  #top: Candidate[] = [];
  #refreshedMs = 0;
  #announced = '';
  #announcer: number | undefined;

  constructor() {
    super();
    listen(this, session, 'observation', () => this.#refresh());
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const { title, advice, names } = this.#headline;
    return html`
      <div class="headline ${names ? 'names' : ''}">
        <h2>${title}</h2>
        <p>${advice}</p>
        <hs-still-frame></hs-still-frame>
      </div>
      <p class="visually-hidden" role="status">${this.#announced}</p>
      <ol
        class="ranking ${names ? 'names' : ''}"
        aria-label="Top handshapes"
        style="--rows: ${preferences.current.listed}"
      >
        ${this.#top.slice(0, preferences.current.listed).map((candidate) => candidateRow(candidate, session.mirrored))}
      </ol>
    `;
  }

  #refresh(): void {
    const headline = headlineFor(session.state, session.observation);
    const top = session.observation?.reading?.top ?? [];
    const isNewTitle = headline.title !== this.#headline.title;
    const isDue = top.length > 0 && performance.now() - this.#refreshedMs >= REFRESH_MS;
    if (!isNewTitle && !isDue && top[0]?.handshape === this.#top[0]?.handshape) return;

    [this.#headline, this.#top, this.#refreshedMs] = [headline, top, performance.now()];
    this.requestUpdate();
    if (isNewTitle) this.#announce(session.state.name === 'idle' ? '' : headline.title);
  }

  #announce(words: string): void {
    clearTimeout(this.#announcer);
    this.#announcer = window.setTimeout(() => {
      this.#announced = words;
      this.requestUpdate();
    }, ANNOUNCE_AFTER_MS);
  }
}
