import { parquetMetadataAsync, parquetSchema, type AsyncBuffer } from 'hyparquet';
import { InputError } from './input-error.ts';
import { readColumn } from './parquet-column.ts';

export interface Columns {
  required: readonly string[];
  optional?: readonly string[];
}

/**
 * Yields rows under the requested lower-case column names, whatever their case in the file. A list of
 * numbers comes as a Float32Array. `name` is for error messages.
 */
export async function* readRows(
  file: AsyncBuffer,
  name: string,
  { required, optional = [] }: Columns,
): AsyncGenerator<Record<string, unknown>> {
  const unreadable = (cause: Error): never => {
    throw new InputError(`${name}: not a Parquet file, or a damaged one (${cause.message})`, { cause });
  };
  const [metadata, stored] = await parquetMetadataAsync(file)
    .then((read) => [read, parquetSchema(read).children.map(({ element }) => element.name)] as const)
    .catch(unreadable);

  const storedAs = new Map<string, string>();
  for (const column of [...required, ...optional]) {
    const matches = stored.filter((candidate) => candidate.trim().toLowerCase() === column);
    if (matches.length > 1) throw new InputError(`${name}: more than one column is called "${column}"`);
    if (matches[0]) storedAs.set(column, matches[0]);
    else if (required.includes(column)) throw new InputError(`${name}: the column "${column}" is missing`);
  }

  const cursors = [...storedAs].map(([column, key]) => ({
    column,
    runs: readColumn(file, metadata, key),
    run: [] as ArrayLike<unknown>,
    next: 0,
  }));
  for (let count = 0; count < metadata.num_rows; count++) {
    const row: Record<string, unknown> = {};
    for (const cursor of cursors) {
      while (cursor.next === cursor.run.length) {
        const step = await cursor.runs.next().catch(unreadable);
        [cursor.run, cursor.next] = [
          step.done ? unreadable(new Error(`"${cursor.column}" ends early`)) : step.value,
          0,
        ];
      }
      row[cursor.column] = cursor.run[cursor.next++];
    }
    yield row;
  }
}
