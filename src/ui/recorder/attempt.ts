import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { storageFault } from '../../storage/database.ts';
import { faultWords } from '../shared/file-button.ts';

/** Runs an element's work on files and storage, and says how it went. */
export class Attempt {
  #words = '';
  #hasFailed = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  get view(): TemplateResult {
    return html`<div class="outcome">
      <p role="status">${this.#hasFailed ? '' : this.#words}</p>
      ${this.#hasFailed ? html`<p role="alert">${this.#words}</p>` : ''}
    </div>`;
  }

  /** `work` may return words for its success. */
  async run(work: () => Promise<string | void>, failure = 'Nothing was changed.'): Promise<void> {
    try {
      [this.#words, this.#hasFailed] = [(await work()) ?? '', false];
    } catch (error) {
      [this.#words, this.#hasFailed] = [
        `${failure} ${error instanceof DOMException ? storageFault(error) : faultWords(error)}`,
        true,
      ];
    }
    this.host.requestUpdate();
  }
}
