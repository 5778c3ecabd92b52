import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Installation } from '../../offline/installation.ts';
import { OfflineCopy, type OfflineState } from '../../offline/offline-copy.ts';
import '../live/live-screen.ts';
import '../settings/settings-dialog.ts';
import type { SettingsDialog } from '../settings/settings-dialog.ts';
import { PageElement } from '../shared/element.ts';

const COPY_WORDS: Record<OfflineState['copy'], string> = {
  saving: 'Saving for offline…',
  ready: 'Ready offline',
  missing: 'Online only',
};

@customElement('hs-app')
export class App extends PageElement {
  readonly #offline = new OfflineCopy(() => this.requestUpdate());
  readonly #installation = new Installation(() => this.requestUpdate());

  protected override firstUpdated(): void {
    this.#offline.start();
  }

  override render(): TemplateResult {
    const { copy, updateWaiting } = this.#offline.state;
    return html`
      <header class="top">
        <div>
          <h1>Handshape</h1>
          <p class="offline ${copy}" role="status">${COPY_WORDS[copy]}</p>
        </div>
        ${this.#installButton()}
        <button @click=${() => this.querySelector<SettingsDialog>('hs-settings')!.open()}>Settings</button>
      </header>
      ${
        updateWaiting
          ? html`<aside class="update" aria-label="Update">
              <p role="status">A new version is ready.</p>
              <button class="primary" @click=${() => this.#offline.applyUpdate()}>Update</button>
            </aside>`
          : nothing
      }
      <main><hs-live></hs-live></main>
      <hs-settings></hs-settings>
    `;
  }

  #installButton(): TemplateResult | typeof nothing {
    switch (this.#installation.way) {
      case 'prompt':
        return html`<button @click=${() => this.#installation.prompt()}>Install</button>`;
      case 'share-menu':
        return html`<button popovertarget="install-steps">Install</button>
          <p id="install-steps" popover>
            Tap the Share button in your browser's bar, then <b>Add to Home Screen</b>.
          </p>`;
      default:
        return nothing;
    }
  }
}
