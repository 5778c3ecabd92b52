import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { InputError } from '../../formats/input-error.ts';
import { readProgress, writeProgress } from '../../formats/progress-file.ts';
import { journal } from '../../storage/journal.ts';
import { PageElement } from '../shared/element.ts';
import { fileButton } from '../shared/file-button.ts';
import { saveFile } from '../shared/save-file.ts';

@customElement('hs-your-data')
export class YourData extends PageElement {
  #message = '';

  override render(): TemplateResult {
    return html`<section>
      <h3>Your data</h3>
      <p>
        It is stored only in this browser, which may clear it after some weeks away. Installing the app
        protects it, and an export keeps a copy or moves it to another device.
      </p>
      <div class="row">
        <button @click=${() => saveFile('handshape-progress', 'json', writeProgress(journal.records))}>
          Export
        </button>
        ${fileButton('Import', ([file]) => this.#import(file!))}
        <button @click=${() => this.#erase()}>Erase</button>
      </div>
      <p role="status">${this.#message}</p>
    </section>`;
  }

  async #import(file: File): Promise<void> {
    await this.#attempt(async () => {
      const before = journal.records;
      await journal.import(await readProgress(file));
      const [results, taught] = (['results', 'taught'] as const).map(
        (name) => journal.records[name].length - before[name].length,
      );
      return `Imported. New results: ${results}. New taught shapes: ${taught}.`;
    });
  }

  async #erase(): Promise<void> {
    if (!confirm('Erase all your progress and taught shapes from this browser? This cannot be undone.'))
      return;
    await this.#attempt(() => journal.erase().then(() => 'Erased.'));
  }

  async #attempt(work: () => Promise<string>): Promise<void> {
    this.#message = await work().catch(
      (error: Error) =>
        `Nothing was changed. ${error instanceof InputError ? error.message : `The browser's storage failed (${error.name}).`}`,
    );
    this.requestUpdate();
  }
}
