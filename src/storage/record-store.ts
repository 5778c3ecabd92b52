import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Records, Result, TaughtShape } from '../coach/records.ts';

/** A change to the stores needs a higher version, and a tested step in `upgrade`. */
const VERSION = 1;
const STORES = ['results', 'taught'] as const;

interface Schema extends DBSchema {
  results: { key: string; value: Result };
  taught: { key: string; value: TaughtShape };
}

// Opened for each piece of work, so that no tab holds up another's upgrade or keeps a dead connection.
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('handshape', VERSION, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name, { keyPath: 'id' });
    },
  });
  return work(database).finally(() => database.close());
}

export const loadRecords = (): Promise<Records> =>
  withDatabase(async (database) => ({
    results: await database.getAll('results'),
    taught: await database.getAll('taught'),
  }));

/** Stores all or nothing. Records are only ever added, so two tabs cannot overwrite each other. */
export const addRecords = (records: Records): Promise<unknown> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const writes = STORES.flatMap((name) =>
      records[name].map(async (record) => transaction.objectStore(name).put(record)),
    );
    await Promise.all([...writes, transaction.done]);
  });

export const removeTaught = (id: string): Promise<void> =>
  withDatabase((database) => database.delete('taught', id));

export const eraseRecords = (): Promise<unknown> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
