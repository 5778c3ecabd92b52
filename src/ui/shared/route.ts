export type ScreenName =
  | 'live'
  | 'library'
  | 'practice'
  | 'progress'
  | 'self-test'
  | 'teach'
  | 'signs'
  | 'files'
  | 'more'
  | 'recorder'
  | 'speed';

// The query names the screen. A path would need a host that rewrites, and iOS asks for the camera again
// whenever the fragment changes.
export const href = (screen: ScreenName, parameters: Record<string, string> = {}): string =>
  `?${new URLSearchParams({ screen, ...parameters }).toString()}`;

/** Where the user is. Fires `change`. */
class Route extends EventTarget {
  #visits = 0;

  constructor() {
    super();
    addEventListener('popstate', () => this.#arrive());
    document.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a[href^="?"]');
      if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      this.go(link.getAttribute('href')!);
    });
  }

  /** Differs for each visit, so that following a link to the same lesson starts it again. */
  get key(): string {
    return String(this.#visits);
  }

  get(name: string): string | undefined {
    return new URLSearchParams(location.search).get(name) ?? undefined;
  }

  go(query: string): void {
    if (query !== location.search) history.pushState(null, '', query);
    this.#arrive();
  }

  #arrive(): void {
    this.#visits++;
    this.dispatchEvent(new Event('change'));
  }
}

export const route = new Route();
