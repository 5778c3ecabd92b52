import Papa from 'papaparse';
import { InputError } from './input-error.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** A title and a few notes may stand above the header. */
const HEADER_WITHIN_ROWS = 20;

export interface TableRow<Column extends string> {
  /** As a spreadsheet would number it. */
  row: number;
  cells: Record<Column, string>;
}

const UNDECODED = '\ufffd';
const notUnicode = (name: string, row: number): InputError =>
  new InputError(`${name}, row ${row}: its text is not UTF-8. Save it as "CSV UTF-8".`);

const plain = (heading: string): string => heading.toLowerCase().replaceAll(/[\s_-]+/g, '');

/** Spreadsheets save UTF-8 or, as "Unicode text", UTF-16 with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replaceAll(/\r\n?/g, '\n');
}

/**
 * Reads the named columns of a table as people save it: any separator and letter case, with blank rows.
 * A missing `optional` column reads as empty cells.
 */
export function readTable<Column extends string, Optional extends string = never>(
  bytes: Uint8Array,
  name: string,
  columns: readonly Column[],
  optional: readonly Optional[] = [],
): TableRow<Column | Optional>[] {
  const text = decode(bytes);
  const missingFrom = (row: string[]): Column[] =>
    columns.filter((column) => !row.map(plain).includes(plain(column)));
  const [header] = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN_ROWS }).data.map((row, index) => ({
      delimiter,
      index,
      headings: row.map(plain),
      missing: missingFrom(row),
    })),
  ).sort((a, b) => a.missing.length - b.missing.length);

  if (!header) throw new InputError(`${name}: the file is empty`);
  if (header.missing.length > 0)
    throw new InputError(`${name}: the column "${header.missing[0]}" is missing`);
  const places = [...columns, ...optional].map((column) => {
    const place = header.headings.indexOf(plain(column));
    if (place !== header.headings.lastIndexOf(plain(column))) {
      throw new InputError(`${name}: more than one column is called "${column}"`);
    }
    return [column, place] as const;
  });

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter });
  if (errors[0]) throw new InputError(`${name}, row ${(errors[0].row ?? 0) + 1}: ${errors[0].message}`);
  return data.flatMap((cells, index) => {
    if (index <= header.index || cells.every((cell) => cell.trim() === '')) return [];
    const named = places.map(([column, place]) => [column, cells[place]?.trim() ?? '']);
    if (named.some(([, cell]) => cell!.includes(UNDECODED))) throw notUnicode(name, index + 1);
    return { row: index + 1, cells: Object.fromEntries(named) as Record<Column | Optional, string> };
  });
}

/** The cells under the first of `headings` that the table has. A list of one column needs no heading. */
export function readFirstOf(bytes: Uint8Array, name: string, headings: readonly string[]): string[] {
  const text = decode(bytes);
  const cells = DELIMITERS.flatMap(
    (delimiter) => Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN_ROWS }).data,
  );
  const isList = cells.every((row) => row.filter((cell) => cell.trim()).length <= 1);
  // In a plain list, a word such as "sign" is a heading only at the top.
  const candidates = isList ? cells.filter((row) => row.some((cell) => cell.trim())).slice(0, 1) : cells;
  const found = candidates.flat().map(plain);
  const heading =
    headings.find((known) => found.includes(plain(known))) ??
    headings.slice(0, 1).find((first) => cells.flat().map(plain).includes(first));
  if (heading) return readTable(bytes, name, [heading]).map((row) => row.cells[heading]!);
  if (!isList)
    throw new InputError(`${name}: it has several columns, and none is called "${headings.join('" or "')}"`);
  if (text.includes(UNDECODED))
    throw notUnicode(name, text.slice(0, text.indexOf(UNDECODED)).split('\n').length);
  return Papa.parse<string[]>(text, { delimiter: ',' }).data.map((row) => row.join('').trim());
}

/** A spreadsheet or a data frame may save the id 12 as 12.0. */
export const withoutDecimals = (cell: string): string => cell.replace(/^(\d+)\.0+$/, '$1');
