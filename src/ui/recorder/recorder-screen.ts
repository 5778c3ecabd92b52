import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { agreement, describeAgreement, type Agreement } from '../../evaluation/agreement.ts';
import type { Clip } from '../../formats/clip.ts';
import { PageElement } from '../shared/element.ts';
import { fileButton } from '../shared/file-button.ts';
import { Attempt } from './attempt.ts';
import { readLabelled } from './corpus.ts';
import './recorder.css';
import './setup.ts';
import './take-list.ts';

const MOST_DISAGREEMENTS_LISTED = 200;

@customElement('hs-recorder')
export class RecorderScreen extends PageElement {
  readonly #attempt = new Attempt(this);
  readonly #compared: (Clip[] | undefined)[] = [undefined, undefined];
  #disagreements: Agreement['disagreements'] = [];

  override render(): TemplateResult {
    return html`<h2>Recorder</h2>
      <p>For researchers: record signs from a list, label them, and export them as clips for training.</p>
      <hs-recorder-setup></hs-recorder-setup>
      <hs-take-list></hs-take-list>
      <section>
        <h3>Compare two people's labels</h3>
        <p>
          The second person opens the exported clips without their labels, labels them, and exports them
          again.
        </p>
        <div class="row">
          ${['First export', 'Second export'].map((label, place) => fileButton(label, ([file]) => this.#compare(file!, place)))}
        </div>
        ${this.#attempt.view}
        ${
          this.#disagreements.length > 0
            ? html`<ul class="plain" aria-label="Disagreements">
                ${this.#disagreements.slice(0, MOST_DISAGREEMENTS_LISTED).map(({ id, labels }) => html`<li>${labels.join(' or ')} <span class="note">${id}</span></li>`)}
              </ul>`
            : nothing
        }
      </section>`;
  }

  #compare(file: File, place: number): Promise<void> {
    this.#disagreements = [];
    return this.#attempt.run(async () => {
      this.#compared[place] = await readLabelled(file);
      const [first, second] = this.#compared;
      if (!first || !second) return `Read ${file.name}. Now choose the other export.`;
      const result = agreement(first, second);
      this.#disagreements = result.disagreements;
      return describeAgreement(result);
    }, '');
  }
}
