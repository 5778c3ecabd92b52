import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { clipFrames } from '../../formats/clip.ts';
import { InputError } from '../../formats/input-error.ts';
import type { Frame } from '../../hand/frame.ts';
import { valueWords } from '../../inventory/feature-words.ts';
import { signPage } from '../../inventory/search.ts';
import { RemoteLookup } from '../../pipeline/remote-lookup.ts';
import {
  deleteTakes,
  loadEntries,
  loadTake,
  saveEntry,
  type SignLabel,
  type Take,
} from '../../storage/recordings.ts';
import { valueOf } from '../shared/controls.ts';
import { PageElement } from '../shared/element.ts';
import '../shared/replay.ts';
import { href, route } from '../shared/route.ts';
import { saveAs } from '../shared/save-file.ts';
import { Attempt } from './attempt.ts';
import { labels, labelWords, signIndex } from './corpus.ts';
import './recorder.css';
import type { Choice, SignIndex } from './sign-index.ts';

/** Reviews and labels one take, and then goes on to the next that has no label. */
@customElement('hs-labelling')
export class Labelling extends PageElement {
  readonly #attempt = new Attempt(this);
  #take: (Take & { frames: Frame[]; videoUrl: string | undefined }) | undefined;
  #index: SignIndex | undefined;
  #suggested: string[] = [];
  #query = '';

  protected override firstUpdated(): void {
    void this.#attempt.run(() => this.#load(), '');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.#take?.videoUrl ?? '');
  }

  override render(): TemplateResult {
    const take = this.#take;
    return html`<p><a href=${href('recorder')}>All takes</a></p>
      <h2>${take?.entry.prompt || 'Take'}</h2>
      ${this.#attempt.view}
      ${take ? html`<div class="result">${this.#review(take)} ${this.#chooser()}</div>` : nothing}`;
  }

  #review({
    entry,
    clip,
    frames,
    video,
    videoUrl,
  }: Take & { frames: Frame[]; videoUrl: string | undefined }): TemplateResult {
    const videoName = `${entry.id.split('/').at(-1)}.${video?.type.includes('mp4') ? 'mp4' : 'webm'}`;
    return html`<div>
      <hs-replay .aspect=${clip.aspect} .frames=${frames}></hs-replay>
      ${video ? html`<video src=${videoUrl!} controls muted loop playsinline aria-label="The take's video"></video>` : nothing}
      <p>${entry.signer ? `${entry.signer}: ` : ''}<b>${labelWords(entry)}</b></p>
      <div class="row">
        ${video ? html`<button @click=${() => saveAs(videoName, video)}>Save the video</button>` : nothing}
        <button
          @click=${() => confirm('Delete this take? This cannot be undone.') && this.#change(() => deleteTakes([entry.id]))}
        >
          Delete
        </button>
      </div>
    </div>`;
  }

  #chooser(): TemplateResult {
    const query = this.#query.trim();
    const choices = this.#index?.find(query, this.#suggested) ?? [];
    return html`<div>
      <label class="field"
        ><span>Search by English word</span
        ><input type="search" @input=${(event: Event) => this.#search(valueOf(event))}
      /></label>
      <div class="row">
        <button ?disabled=${!query} @click=${() => this.#label(labels.freeText(query))}>
          Use it as free text
        </button>
        <button @click=${() => this.#label(labels.uncertain)}>Uncertain</button>
      </div>
      <ul class="plain choices" aria-label="Signs">
        ${choices.map((choice) => this.#choice(choice))}
      </ul>
      ${query && this.#index && choices.length === 0 ? html`<p>No sign has that word.</p>` : nothing}
    </div>`;
  }

  #choice(choice: Choice): TemplateResult {
    const { gloss, entry, handshape, translations } = choice;
    const notes = [
      this.#suggested.includes(gloss) && 'Suggested',
      handshape && `${valueWords('Handshape', handshape)} hand`,
      translations.slice(0, 5).join(', '),
    ];
    return html`<li>
      <button @click=${() => this.#label(labels.lexicon(choice))}>
        <b>${gloss}</b> <span class="note">${notes.filter(Boolean).join(' · ')}</span>
      </button>
      ${entry ? html`<a href=${signPage(entry)} target="_blank" rel="noreferrer" aria-label="${gloss} on ASL-LEX">ASL-LEX</a>` : nothing}
    </li>`;
  }

  async #load(): Promise<void> {
    const take = await loadTake(route.get('take')!);
    if (!take) throw new InputError('This take is not stored in this browser.');
    const frames = clipFrames(take.clip);
    this.#take = { ...take, frames, videoUrl: take.video && URL.createObjectURL(take.video) };
    this.requestUpdate();
    this.#index = await signIndex();
    this.#suggested =
      (await (await RemoteLookup.shared()).lookUp(frames))?.signs.map(({ gloss }) => gloss) ?? [];
  }

  #search(query: string): void {
    this.#query = query;
    this.requestUpdate();
  }

  #label(label: SignLabel): Promise<void> {
    return this.#change(() => saveEntry({ ...this.#take!.entry, label }));
  }

  #change(work: () => Promise<unknown>): Promise<void> {
    return this.#attempt.run(async () => {
      await work();
      const next = (await loadEntries()).find(({ label }) => !label);
      route.go(href('recorder', next && { take: next.id }));
    });
  }
}
