// The recorder's takes. Each is stored the moment that it ends, so a crash loses only the one in progress.
import type { DBSchema } from 'idb';
import type { Clip } from '../formats/clip.ts';
import { database } from './database.ts';

/** A change to the stores needs a higher version, and a tested step in the upgrade. */
const VERSION = 1;

export type SignLabel = Pick<Clip, 'gloss' | 'asllex_code' | 'handshape' | 'label_basis'>;

/** What the list of takes shows. The landmarks and the video are stored apart, under the same id. */
export interface TakeEntry {
  id: string;
  at: number;
  prompt: string;
  signer: string;
  label: SignLabel | null;
}

export interface Take {
  entry: TakeEntry;
  clip: Clip;
  video?: Blob | undefined;
}

/** One signer's way through a list. It exists only once they have consented. */
export interface Plan {
  signer: string;
  prompts: string[];
  next: number;
  keepsVideo: boolean;
  consentedAt: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: TakeEntry };
  clips: { key: string; value: Clip };
  videos: { key: string; value: Blob };
  plan: { key: 'plan'; value: Plan };
  lexicon: { key: 'lexicon'; value: Uint8Array };
}

const TAKE_STORES = ['entries', 'clips', 'videos'] as const;

const withDatabase = database<Schema>('handshape-recordings', VERSION, (created) => {
  for (const name of [...TAKE_STORES, 'plan', 'lexicon'] as const) created.createObjectStore(name);
});

/** Oldest first. */
export const loadEntries = (): Promise<TakeEntry[]> =>
  withDatabase(async (db) => (await db.getAll('entries')).sort((a, b) => a.at - b.at));

export const loadTake = (id: string): Promise<Take | undefined> =>
  withDatabase(async (db) => {
    const [entry, clip, video] = await Promise.all([
      db.get('entries', id),
      db.get('clips', id),
      db.get('videos', id),
    ]);
    return entry && clip && { entry, clip, video };
  });

/** Stores the takes and the plan's new place, all or nothing. A take that is there already is never replaced. */
export const addTakes = (takes: readonly Take[], plan?: Plan): Promise<unknown> =>
  withDatabase((db) => {
    const transaction = db.transaction([...TAKE_STORES, 'plan'], 'readwrite');
    const writes = takes.flatMap(({ entry, clip, video }) => [
      transaction.objectStore('entries').add(entry, entry.id),
      transaction.objectStore('clips').add(clip, entry.id),
      video && transaction.objectStore('videos').add(video, entry.id),
    ]);
    // Safari clears a site's storage after a week away, unless it agrees to keep it.
    void navigator.storage.persist();
    return Promise.all([
      transaction.done,
      ...writes,
      plan && transaction.objectStore('plan').put(plan, 'plan'),
    ]);
  });

export const deleteTakes = (ids: readonly string[]): Promise<unknown> =>
  withDatabase((db) => {
    const transaction = db.transaction(TAKE_STORES, 'readwrite');
    return Promise.all([
      transaction.done,
      ...TAKE_STORES.flatMap((name) => ids.map((id) => transaction.objectStore(name).delete(id))),
    ]);
  });

export const saveEntry = (entry: TakeEntry): Promise<unknown> =>
  withDatabase((db) => db.put('entries', entry, entry.id));

export const loadPlan = (): Promise<Plan | undefined> => withDatabase((db) => db.get('plan', 'plan'));
export const savePlan = (plan: Plan): Promise<unknown> => withDatabase((db) => db.put('plan', plan, 'plan'));

/** The user's own copy of ASL-LEX's table. */
export const loadLexicon = (): Promise<Uint8Array | undefined> =>
  withDatabase((db) => db.get('lexicon', 'lexicon'));
export const saveLexicon = (bytes: Uint8Array): Promise<unknown> =>
  withDatabase((db) => db.put('lexicon', bytes, 'lexicon'));
