import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Installation } from '../../offline/installation.ts';
import { OfflineCopy, type OfflineState } from '../../offline/offline-copy.ts';
import { journal } from '../../storage/journal.ts';
import '../settings/settings-dialog.ts';
import type { SettingsDialog } from '../settings/settings-dialog.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import { href, route } from '../shared/route.ts';
import { currentScreen, navigation } from './screens.ts';

const COPY_WORDS: Record<OfflineState['copy'], string> = {
  saving: 'Saving for offline…',
  ready: 'Ready offline',
  missing: 'Online only',
};

function storageWarning(): TemplateResult | typeof nothing {
  if (!journal.fault) return nothing;
  return html`<aside class="banner" aria-label="Storage">
    <p role="alert">
      Your progress is not being saved. ${journal.fault} <a href=${href('progress')}>Export it</a> before you
      close this page.
    </p>
  </aside>`;
}

@customElement('hs-app')
export class App extends PageElement {
  readonly #offline = new OfflineCopy(() => this.#refresh());
  readonly #installation = new Installation(() => this.requestUpdate());

  #shown: { key: string; content: unknown } = { key: '', content: nothing };

  constructor() {
    super();
    listen(this, journal, 'change');
    listen(
      this,
      route,
      'change',
      () => void this.#show().then(() => this.querySelector('main')!.focus({ preventScroll: true })),
    );
  }

  protected override firstUpdated(): void {
    void this.#show();
    void journal.refresh();
    this.#offline.start();
  }

  async #show(): Promise<void> {
    const { key } = route;
    const screen = currentScreen();
    const content = await Promise.resolve(screen.load?.()).then(
      () => screen.content,
      () =>
        html`<p class="page" role="alert">
          This screen could not be loaded. Check your connection, then reload.
        </p>`,
    );
    if (key !== route.key) return;
    session.serve(screen.camera);
    document.title = screen.title === 'Live' ? 'Handshape' : `${screen.title} · Handshape`;
    this.#shown = { key, content };
    this.#refresh();
    scrollTo(0, 0);
  }

  #refresh(): void {
    // Only from the device's own copy, so that it downloads nothing twice.
    if (this.#offline.state.copy === 'ready' && this.#shown.key) session.prepare();
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { copy, updateWaiting } = this.#offline.state;
    return html`
      <header class="top">
        <div>
          <h1>Handshape</h1>
          <p class="offline ${copy}" role="status">${COPY_WORDS[copy]}</p>
        </div>
        ${navigation()} ${this.#installButton()}
        <button @click=${() => this.querySelector<SettingsDialog>('hs-settings')!.open()}>Settings</button>
      </header>
      ${
        updateWaiting
          ? html`<aside class="banner" aria-label="Update">
              <p role="status">A new version is ready.</p>
              <button class="primary" @click=${() => this.#offline.applyUpdate()}>Update</button>
            </aside>`
          : nothing
      }
      ${storageWarning()}
      <main tabindex="-1">${keyed(this.#shown.key, this.#shown.content)}</main>
      <hs-settings .offline=${this.#offline}></hs-settings>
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
