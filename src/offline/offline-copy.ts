import { messageSW, Workbox } from 'workbox-window';
import { CHECK_CACHE, SAVE_EVERYTHING } from './messages.ts';

export interface OfflineState {
  copy: 'saving' | 'ready' | 'missing';
  updateWaiting: boolean;
}

/** Keeps the app's copy on the device, and says truthfully whether it is whole. */
export class OfflineCopy {
  state: OfflineState = { copy: 'saving', updateWaiting: false };
  #workbox: Workbox | undefined;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    // The development server has no service worker, and an insecure origin allows none.
    if (import.meta.env.DEV || !('serviceWorker' in navigator)) return this.#set({ copy: 'missing' });

    navigator.serviceWorker.addEventListener('controllerchange', () => {
      // The new release has deleted this page's files, whichever tab asked for it.
      if (this.state.updateWaiting) location.reload();
    });
    addEventListener('online', () => void this.#check());
    document.addEventListener('visibilitychange', () => !document.hidden && void this.#check());
    void this.#check();
  }

  applyUpdate(): void {
    this.#workbox?.messageSkipWaiting();
  }

  /** Whether the optional files are now all on the device too. */
  async saveEverything(): Promise<boolean> {
    const worker = this.#workbox && (await navigator.serviceWorker.getRegistration())?.active;
    return worker ? (await messageSW(worker, { type: SAVE_EVERYTHING })) === true : false;
  }

  async #check(): Promise<void> {
    try {
      // An installed app may stay open for weeks. Offline, there is no update to find.
      if (this.#workbox) this.#workbox.update().catch(() => undefined);
      else await this.#register();
      const { active } = await navigator.serviceWorker.ready;
      this.#set({ copy: (await messageSW(active!, { type: CHECK_CACHE })) === true ? 'ready' : 'missing' });
    } catch (error) {
      console.warn('The app could not be saved for offline use.', error);
      this.#set({ copy: 'missing' });
    }
  }

  async #register(): Promise<void> {
    const workbox = (this.#workbox = new Workbox('service-worker.js'));
    const giveUp = (): void => {
      this.#workbox = undefined;
      this.#set({ copy: 'missing' });
    };
    workbox.addEventListener('waiting', () => this.#set({ updateWaiting: true }));
    workbox.addEventListener('redundant', () => !navigator.serviceWorker.controller && giveUp());
    this.#set({ copy: 'saving' });
    await workbox.register().catch(giveUp);
  }

  #set(change: Partial<OfflineState>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
