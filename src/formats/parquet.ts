import { parquetMetadataAsync, parquetReadObjects, parquetSchema, type AsyncBuffer } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { InputError } from './input-error.ts';

export interface Columns {
  required: readonly string[];
  optional?: readonly string[];
}

/**
 * Yields rows under the requested lower-case column names, whatever their case in the file. Only one
 * row group is in memory at a time. `name` is for error messages.
 */
export async function* readRows(
  file: AsyncBuffer,
  name: string,
  { required, optional = [] }: Columns,
): AsyncGenerator<Record<string, unknown>> {
  const unreadable = (cause: Error): never => {
    throw new InputError(`${name}: not a Parquet file, or a damaged one (${cause.message})`, { cause });
  };
  const metadata = await parquetMetadataAsync(file).catch(unreadable);
  const stored = parquetSchema(metadata).children.map(({ element }) => element.name);

  const storedAs = new Map<string, string>();
  for (const column of [...required, ...optional]) {
    const matches = stored.filter((candidate) => candidate.trim().toLowerCase() === column);
    if (matches.length > 1) throw new InputError(`${name}: more than one column is called "${column}"`);
    if (matches[0]) storedAs.set(column, matches[0]);
    else if (required.includes(column)) throw new InputError(`${name}: the column "${column}" is missing`);
  }

  const columns = [...storedAs.values()];
  let rowEnd = 0;
  for (const group of metadata.row_groups) {
    const rowStart = rowEnd;
    rowEnd += Number(group.num_rows);
    const rows = await parquetReadObjects({ file, metadata, compressors, columns, rowStart, rowEnd }).catch(
      unreadable,
    );
    for (const row of rows) {
      yield Object.fromEntries([...storedAs].map(([column, key]) => [column, row[key] as unknown]));
    }
  }
}
