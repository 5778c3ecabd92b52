import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { HANDSHAPES } from '../../inventory/handshapes.ts';
import { ANY, FLEXIONS, searchShapes, THUMBS, type Found, type Query } from '../../inventory/search.ts';
import { shapeTarget } from '../../inventory/targets.ts';
import { LONG_FINGERS } from '../../inventory/types.ts';
import { capitalised, checkboxes, menu, valueOf, type Options } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { preferences } from '../shared/preferences.ts';
import { href } from '../shared/route.ts';
import './library.css';

// Outlives the element, so that coming back from a shape's page finds the search as it was.
let query = ANY;

const titled = (values: readonly string[]): Options => values.map((value) => [value, capitalised(value)]);

const card = ({ id, word }: Found): TemplateResult =>
  html`<li>
    <a href=${href('library', { shape: id })}>
      ${handPicture(shapeTarget(id), { size: 'medium' })} <b>${HANDSHAPES[id].name}</b>
      ${word ? html`<span class="note">in “${word}”</span>` : nothing}
    </a>
  </li>`;

@customElement('hs-chart')
export class Chart extends PageElement {
  constructor() {
    super();
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const found = searchShapes(query);
    const filter = (key: 'flexion' | 'spacing' | 'thumb', label: string, values: string[]): TemplateResult =>
      menu(label, [['', 'Any'], ...titled(values)], query[key], (value) => this.#ask(key, value), 'field');
    const isFiltered = query.fingers.length > 0 || [query.flexion, query.spacing, query.thumb].some(Boolean);
    return html`
      <h2>Library</h2>
      <label class="field">
        <span>Search by name, letter, number or English word</span>
        <input
          type="search"
          .value=${query.text}
          @input=${(event: Event) => this.#ask('text', valueOf(event))}
        />
      </label>
      <details>
        <summary>Filter by the fingers${isFiltered ? ' (on)' : ''}</summary>
        ${checkboxes('Open fingers', titled(LONG_FINGERS), query.fingers, (fingers) => this.#ask('fingers', fingers))}
        <div class="filters">
          ${filter('flexion', 'Flexion', Object.keys(FLEXIONS))}
          ${filter('spacing', 'Spread', ['together', 'apart', 'crossed'])}
          ${filter('thumb', 'Thumb', Object.keys(THUMBS))}
        </div>
      </details>
      <p class="note" role="status">
        ${found.length === 0 ? 'No handshape matches. Try another word, or fewer filters.' : `${found.length} of 60 handshapes, as others see them.`}
      </p>
      <ul class="cards" aria-label="Handshapes">
        ${repeat(found, ({ id }) => id, card)}
      </ul>
    `;
  }

  #ask(key: keyof Query, value: string | string[]): void {
    query = { ...query, [key]: value };
    this.requestUpdate();
  }
}
