import type { DBSchema } from 'idb';
import type { Records, Result, TaughtShape } from '../coach/records.ts';
import { database } from './database.ts';

/** A change to the stores needs a higher version, and a tested step in the upgrade. */
const VERSION = 1;
const STORES = ['results', 'taught'] as const;

interface Schema extends DBSchema {
  results: { key: string; value: Result };
  taught: { key: string; value: TaughtShape };
}

const withDatabase = database<Schema>('handshape', VERSION, (created) => {
  for (const name of STORES) created.createObjectStore(name, { keyPath: 'id' });
});

export const loadRecords = (): Promise<Records> =>
  withDatabase(async (db) => ({
    results: await db.getAll('results'),
    taught: await db.getAll('taught'),
  }));

/** Stores all or nothing. Records are only ever added, so two tabs cannot overwrite each other. */
export const addRecords = (records: Records): Promise<unknown> =>
  withDatabase(async (db) => {
    const transaction = db.transaction(STORES, 'readwrite');
    const writes = STORES.flatMap((name) =>
      records[name].map(async (record) => transaction.objectStore(name).put(record)),
    );
    await Promise.all([...writes, transaction.done]);
  });

export const removeTaught = (id: string): Promise<void> => withDatabase((db) => db.delete('taught', id));

export const eraseRecords = (): Promise<unknown> =>
  withDatabase(async (db) => {
    const transaction = db.transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
