import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { listen, PageElement } from '../shared/element.ts';
import { fileButton } from '../shared/file-button.ts';
import { batch, type Item } from './batch.ts';
import { exportClips, exportCsv } from './exports.ts';
import './files.css';
import { resultView } from './results.ts';

function body({ file, state }: Item): TemplateResult {
  switch (state.name) {
    case 'waiting':
      return html`<p class="note">Waiting</p>`;
    case 'tracking':
      return html`<progress aria-label="Tracking ${file.name}" value=${state.share || nothing}></progress>`;
    case 'reading':
      return html`<label class="field">Reading the handshapes… <progress></progress></label>`;
    case 'failed':
      return html`<p role="alert">${state.words}</p>`;
    case 'done':
      return resultView({ ...state, file });
  }
}

function card(item: Item): TemplateResult {
  const action = ['done', 'failed'].includes(item.state.name) ? 'Remove' : 'Cancel';
  return html`<li>
    <header>
      <h3>${item.file.name}</h3>
      <button aria-label="${action} ${item.file.name}" @click=${() => batch.remove([item])}>${action}</button>
    </header>
    ${body(item)}
  </li>`;
}

@customElement('hs-files')
export class FilesScreen extends PageElement {
  constructor() {
    super();
    listen(this, batch, 'change');
    listen(this, window, 'dragover', (event) => event.preventDefault());
    listen(this, window, 'drop', (event) => this.#take(event, (event as DragEvent).dataTransfer));
    listen(this, window, 'paste', (event) => this.#take(event, (event as ClipboardEvent).clipboardData));
  }

  override render(): TemplateResult {
    const { items, refusal } = batch;
    const finished = items.flatMap(({ file, state }) => (state.name === 'done' ? { ...state, file } : []));
    const settled = items.filter(({ state }) => ['done', 'failed'].includes(state.name)).length;
    return html`
      <h2>Photos and videos</h2>
      <div class="drop">
        ${fileButton('Choose files', (files) => batch.add(files), { multiple: true, primary: true })}
        <p>Or drop or paste them here. They are read on this device, and never leave it.</p>
        ${refusal ? html`<p role="alert">${refusal}</p>` : nothing}
      </div>
      <div class="row">
        ${
          finished.length > 0
            ? html`<button @click=${() => exportCsv(finished)}>Export CSV</button>
                <button @click=${() => exportClips(finished)}>Export clips</button>`
            : nothing
        }
        ${items.length > 1 ? html`<button @click=${() => batch.remove(items)}>Clear all</button>` : nothing}
        <span class="note" role="status"
          >${items.length > 0 ? `${settled} of ${items.length} read` : ''}</span
        >
      </div>
      <ul class="plain files">
        ${repeat(
          items,
          (item) => item,
          (item) => guard([item.state], () => card(item)),
        )}
      </ul>
    `;
  }

  #take(event: Event, data: DataTransfer | null): void {
    if (!data?.files.length) return;
    event.preventDefault();
    batch.add([...data.files]);
  }
}
