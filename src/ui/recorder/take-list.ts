import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { deleteTakes, loadEntries, type TakeEntry } from '../../storage/recordings.ts';
import { PageElement } from '../shared/element.ts';
import { fileButton } from '../shared/file-button.ts';
import { href } from '../shared/route.ts';
import { saveFile } from '../shared/save-file.ts';
import { Attempt } from './attempt.ts';
import { exportTakes, importTakes, labelWords, openLexicon } from './corpus.ts';

const PAGE = 48;

const takeCard = (entry: TakeEntry): TemplateResult =>
  html`<li>
    <a href=${href('recorder', { take: entry.id })}>
      <b>${entry.prompt || entry.id}</b> <span>${labelWords(entry)}</span>
      <span class="note">${entry.signer}</span>
    </a>
  </li>`;

@customElement('hs-take-list')
export class TakeList extends PageElement {
  readonly #attempt = new Attempt(this);
  #entries: TakeEntry[] = [];
  #shown = PAGE;

  protected override firstUpdated(): void {
    void this.#change(() => Promise.resolve(''));
  }

  override render(): TemplateResult {
    const entries = this.#entries;
    const unlabelled = entries.filter(({ label }) => !label);
    const importButton = (label: string, keepsLabels: boolean): TemplateResult =>
      fileButton(label, ([file]) => this.#import(file!, keepsLabels));
    return html`<section>
      <h3>Takes: ${entries.length}</h3>
      ${
        entries.length > 0
          ? html`<div class="row">
              ${unlabelled[0] ? html`<a class="button primary" href=${href('recorder', { take: unlabelled[0].id })}>Label ${unlabelled.length}</a>` : nothing}
              <button
                @click=${() => this.#attempt.run(async () => saveFile('takes', 'parquet', await exportTakes()))}
              >
                Export clips
              </button>
              <button @click=${() => this.#erase()}>Delete all</button>
            </div>`
          : nothing
      }
      <ul class="cards wide" aria-label="Takes">
        ${entries.slice(-this.#shown).reverse().map(takeCard)}
      </ul>
      ${entries.length > this.#shown ? html`<p><button @click=${() => this.#showMore()}>Show older takes</button></p>` : nothing}
      <div class="row">
        ${fileButton("Open ASL-LEX's signdata.csv", ([file]) => this.#change(async () => `The search now has ASL-LEX's ${await openLexicon(file!)} signs.`))}
        ${importButton('Open clips', true)} ${importButton('Open clips without their labels', false)}
      </div>
      ${this.#attempt.view}
    </section>`;
  }

  #showMore(): void {
    this.#shown *= 2;
    this.requestUpdate();
  }

  #import(file: File, keepsLabels: boolean): Promise<void> {
    return this.#change(async () => {
      const { added, known } = await importTakes(file, keepsLabels);
      return `Added ${added} takes.${known > 0 ? ` ${known} were here already, and are unchanged.` : ''}`;
    });
  }

  async #erase(): Promise<void> {
    if (
      confirm(
        `Delete all ${this.#entries.length} takes and their videos from this browser? This cannot be undone.`,
      )
    )
      await this.#change(() => deleteTakes(this.#entries.map(({ id }) => id)).then(() => 'Deleted.'));
  }

  #change(work: () => Promise<string>): Promise<void> {
    return this.#attempt.run(async () => {
      const words = await work();
      this.#entries = await loadEntries();
      return words;
    });
  }
}
