import { InputError } from './input-error.ts';
import { readTable, withoutDecimals } from './table.ts';

/** ASL Citizen's column names. Its splits are separate files, with no column. */
export const LABEL_COLUMNS = {
  file: 'Video file',
  signer: 'Participant ID',
  gloss: 'Gloss',
  code: 'ASL-LEX Code',
  split: 'Split',
};
export type LabelColumns = typeof LABEL_COLUMNS;

export type VideoLabel = Record<keyof LabelColumns, string> & { row: number };

const plainPath = (path: string): string =>
  path.normalize().replaceAll('\\', '/').replace(/^\.\//, '').toLowerCase();

/** The ways in which a table may name this video, the most exact first: with fewer folders, or no extension. */
function namesOf(path: string): string[] {
  const parts = plainPath(path).split('/');
  const tails = parts.map((_, start) => parts.slice(start).join('/'));
  return [...tails, ...tails.map((tail) => tail.replace(/\.[^./]+$/, ''))];
}

/** A table with a row for each video. */
export class VideoLabels {
  readonly #byName = new Map<string, VideoLabel>();

  /** A column in `named` must be there. Of the usual ones, only the file's and the gloss's must. */
  constructor(bytes: Uint8Array, name: string, named: Partial<LabelColumns> = {}) {
    const columns = { ...LABEL_COLUMNS, ...named };
    const required = [columns.file, columns.gloss, ...Object.values(named)];
    for (const { row, cells } of readTable(bytes, name, required, Object.values(columns))) {
      const values = Object.entries(columns).map(([key, column]) => [key, withoutDecimals(cells[column]!)]);
      const label = { ...Object.fromEntries(values), row } as VideoLabel;
      if (!label.file) throw new InputError(`${name}, row ${row}: "${columns.file}" is empty`);
      const earlier = this.#byName.get(plainPath(label.file));
      if (earlier && JSON.stringify({ ...earlier, row }) !== JSON.stringify(label))
        throw new InputError(
          `${name}, rows ${earlier.row} and ${row}: "${label.file}" has two different labels`,
        );
      this.#byName.set(plainPath(label.file), label);
    }
    if (this.#byName.size === 0) throw new InputError(`${name}: it lists no videos`);
  }

  get all(): VideoLabel[] {
    return [...this.#byName.values()];
  }

  find(path: string): VideoLabel | undefined {
    return namesOf(path).flatMap((name) => this.#byName.get(name) ?? [])[0];
  }
}
