import { openDB, type IDBPDatabase } from 'idb';

type Work<Schema, T> = (database: IDBPDatabase<Schema>) => Promise<T>;

/** Opened for each piece of work, so that no tab holds up another's upgrade or keeps a dead connection. */
export function database<Schema>(
  name: string,
  version: number,
  upgrade: (created: IDBPDatabase<Schema>) => void,
): <T>(work: Work<Schema, T>) => Promise<T> {
  return async (work) => {
    const opened = await openDB<Schema>(name, version, { upgrade });
    return work(opened).finally(() => opened.close());
  };
}

export function storageFault({ name }: Error): string {
  const reasons: Partial<Record<string, string>> = {
    QuotaExceededError: 'This device is out of space.',
    VersionError: 'A newer version of Handshape is using the storage. Update the app.',
  };
  return reasons[name] ?? 'This browser is not allowing storage.';
}
