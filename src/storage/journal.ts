import type { Records } from '../coach/records.ts';
import { storageFault } from './database.ts';
import { addRecords, eraseRecords, loadRecords, removeTaught } from './record-store.ts';

const NOTHING: Records = { results: [], taught: [] };

function union<T extends { id: string }>(known: T[], added: T[]): T[] {
  return added.length === 0
    ? known
    : [...new Map([...known, ...added].map((record) => [record.id, record])).values()];
}

const merge = (a: Records, b: Records): Records => ({
  results: union(a.results, b.results),
  taught: union(a.taught, b.taught),
});

export const stamp = (): { id: string; at: number } => ({ id: crypto.randomUUID(), at: Date.now() });

/** The learner's records, kept in step with storage and with other tabs. Fires `change`. */
class Journal extends EventTarget {
  records = NOTHING;
  /** Why storage cannot be used just now. New records then wait in memory, and can still be exported. */
  fault: string | undefined;

  #unsaved = NOTHING;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #otherTabs = new BroadcastChannel('handshape.records');

  constructor() {
    super();
    this.#otherTabs.onmessage = () => void this.refresh();
    addEventListener('beforeunload', (event) => this.#unsaved !== NOTHING && event.preventDefault());
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      this.records = merge(await loadRecords(), this.#unsaved);
    }).catch((error: Error) => this.#report(error));
  }

  /** Never fails: what cannot be stored is kept, reported, and tried again with the next record. */
  add(added: Partial<Records>): Promise<void> {
    return this.#inTurn(async () => {
      this.#unsaved = merge(this.#unsaved, { ...NOTHING, ...added });
      this.records = merge(this.records, this.#unsaved);
      await this.#write(addRecords(this.#unsaved));
      [this.#unsaved, this.fault] = [NOTHING, undefined];
      // Safari clears a site's storage after a week away, unless it agrees to keep it.
      void navigator.storage.persist();
    }).catch((error: Error) => this.#report(error));
  }

  /** Adds to what is there. If it fails, nothing has changed. */
  import(imported: Records): Promise<void> {
    return this.#inTurn(async () => {
      await this.#write(addRecords(imported));
      this.records = merge(this.records, imported);
    });
  }

  forget(taughtId: string): Promise<void> {
    const without = (records: Records): Records => ({
      ...records,
      taught: records.taught.filter(({ id }) => id !== taughtId),
    });
    return this.#inTurn(async () => {
      if (this.#unsaved.taught.some(({ id }) => id === taughtId)) this.#unsaved = without(this.#unsaved);
      else await this.#write(removeTaught(taughtId));
      this.records = without(this.records);
    }).catch((error: Error) => this.#report(error));
  }

  erase(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#write(eraseRecords());
      [this.records, this.#unsaved, this.fault] = [NOTHING, NOTHING, undefined];
    });
  }

  async #write(writing: Promise<unknown>): Promise<void> {
    await writing;
    this.#otherTabs.postMessage('changed');
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => this.dispatchEvent(new Event('change')));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #report(error: Error): void {
    this.fault = storageFault(error);
    this.dispatchEvent(new Event('change'));
  }
}

export const journal = new Journal();
