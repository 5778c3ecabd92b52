import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isVerified } from '../../inventory/references.ts';
import { TARGETS, type Target } from '../../inventory/targets.ts';
import { checkboxes, valueOf, type Options } from '../shared/controls.ts';
import { PageElement } from '../shared/element.ts';
import { href } from '../shared/route.ts';
import { planFor } from './lesson-plan.ts';

const optionsOf = (keep: (target: Target) => boolean): Options =>
  TARGETS.filter((target) => isVerified(target.handshape) && keep(target))
    .sort((a, b) => a.title.localeCompare(b.title))
    .map(({ id, title }) => [id, title]);

const GROUPS = {
  Handshapes: optionsOf(({ id, handshape }) => id === handshape),
  'Letters and numbers': optionsOf(({ id, handshape }) => id !== handshape),
};

/** Lets a teacher put a list into a link. The link holds all of it, so nothing is stored anywhere. */
@customElement('hs-list-maker')
export class ListMaker extends PageElement {
  #list = { shapes: [] as string[], words: '' };
  #copied = '';

  override render(): TemplateResult {
    const { shapes, words } = this.#list;
    const request = { ...(shapes.length > 0 && { shapes: shapes.join() }), ...(words.trim() && { words }) };
    const { steps, problem } = planFor(request, [], 0);
    const query = href('practice', request);
    const link = new URL(query, location.href).href;
    return html`<section>
      <h3>Share a list</h3>
      <p>For teachers: choose shapes, type words, and send the link to your class.</p>
      <details>
        <summary>Shapes (${shapes.length} chosen)</summary>
        ${Object.entries(GROUPS).map(([legend, options]) => checkboxes(legend, options, shapes, (chosen) => this.#edit({ shapes: chosen })))}
      </details>
      <label class="field">
        <span>Words</span>
        <textarea rows="2" @input=${(event: Event) => this.#edit({ words: valueOf(event) })}></textarea>
      </label>
      ${
        steps.length > 0
          ? html`<label class="field"><span>Link</span><input type="text" readonly .value=${link} /></label>
              <div class="row">
                <button @click=${() => this.#copy(link)}>Copy link</button>
                <a class="button" href=${query}>Try it</a>
              </div>`
          : nothing
      }
      <p class="note" role="status">${Object.keys(request).length > 0 ? problem : ''} ${this.#copied}</p>
    </section>`;
  }

  #edit(change: { shapes: string[] } | { words: string }): void {
    [this.#list, this.#copied] = [{ ...this.#list, ...change }, ''];
    this.requestUpdate();
  }

  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.#copied = 'Copied.';
    } catch {
      this.#copied = 'This browser would not copy it. Select the link and copy it yourself.';
    }
    this.requestUpdate();
  }
}
