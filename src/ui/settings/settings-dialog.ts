import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { listCameras } from '../../capture/camera.ts';
import type { OfflineCopy } from '../../offline/offline-copy.ts';
import { MOST_LISTED, type Settings } from '../../storage/settings.ts';
import { session } from '../shared/camera-session.ts';
import { menu, radios, skinTones } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { preferences } from '../shared/preferences.ts';
import { BACKEND_TITLES, MODEL_TITLES } from '../shared/titles.ts';
import './settings.css';

function choice<Key extends 'hand' | 'model' | 'backend'>(
  key: Key,
  legend: string,
  titles: Record<Settings[Key], string>,
  note: string,
): TemplateResult {
  return html`<div>
    ${radios(legend, Object.entries(titles), preferences.current[key], (value) => preferences.change({ [key]: value }))}
    <p class="note" aria-live="polite">${note}</p>
  </div>`;
}

@customElement('hs-settings')
export class SettingsDialog extends PageElement {
  offline!: OfflineCopy;
  #saving = 'Signs, the benchmark, HEIC photos and WebGPU are otherwise saved when you first use them.';
  #cameras: MediaDeviceInfo[] = [];

  constructor() {
    super();
    listen(this, preferences, 'change');
    listen(this, session, 'change');
  }

  async open(): Promise<void> {
    this.querySelector('dialog')!.showModal();
    this.#cameras = await listCameras();
    this.requestUpdate();
  }

  async #saveEverything(): Promise<void> {
    this.#saving = 'Saving about 50 MB…';
    this.requestUpdate();
    const isSaved = await this.offline.saveEverything();
    this.#saving = isSaved
      ? 'Everything is saved.'
      : 'Not everything was saved. Check your connection and free space, and take any update.';
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { cameraId, listed } = preferences.current;
    const cameras = this.#cameras.map(({ deviceId, label }, index): [string, string] => [
      deviceId,
      label || `Camera ${index + 1}`,
    ]);
    const counts = Array.from({ length: MOST_LISTED }, (_, index): [string, string] => [
      `${index + 1}`,
      `${index + 1}`,
    ]);
    const fallback = session.engine?.pipeline.fallbackReason;
    return html`<dialog aria-labelledby="settings-title" closedby="any">
      <header>
        <h2 id="settings-title">Settings</h2>
        <button @click=${() => this.querySelector('dialog')!.close()}>Done</button>
      </header>
      ${choice('hand', 'Dominant hand', { auto: 'Auto', left: 'Left', right: 'Right' }, 'Auto reads the hand that is raised and active.')}
      ${skinTones()}
      ${menu('Camera', [['', 'Front camera'], ...cameras], cameraId, (value) => preferences.change({ cameraId: value }))}
      ${menu('Handshapes listed', counts, `${listed}`, (value) => preferences.change({ listed: Number(value) }))}
      ${choice('model', 'Model', MODEL_TITLES, "The paper's model is for comparison, on Live. It knows 37 of the 60 shapes, and errs far more.")}
      ${choice('backend', 'Back end', BACKEND_TITLES, fallback ? `${fallback} WASM is in use instead.` : 'WebGPU is a further download. WASM suits most devices.')}
      <div>
        <button @click=${() => this.#saveEverything()}>Save everything for offline</button>
        <p class="note" role="status">${this.#saving}</p>
      </div>
      ${preferences.unsaved ? html`<p role="alert">This browser is not storing settings, so they last until you close the page.</p>` : nothing}
      <p class="note"><a href="notices.txt" target="_blank">Credits and licences</a></p>
    </dialog>`;
  }
}
