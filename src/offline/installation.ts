interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** How this browser lets the app be added to the home screen, if it does. */
export class Installation {
  #offer: InstallPromptEvent | undefined;

  constructor(private readonly onChange: () => void) {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#setOffer(event as InstallPromptEvent);
    });
    addEventListener('appinstalled', () => this.#setOffer(undefined));
  }

  get way(): 'prompt' | 'share-menu' | undefined {
    if (this.#offer) return 'prompt';
    // iOS has no prompt. Its own `standalone` is false in a tab, and true once installed.
    const isIosTab =
      'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
    return isIosTab ? 'share-menu' : undefined;
  }

  async prompt(): Promise<void> {
    await this.#offer?.prompt();
    this.#setOffer(undefined);
  }

  #setOffer(offer: InstallPromptEvent | undefined): void {
    this.#offer = offer;
    this.onChange();
  }
}
