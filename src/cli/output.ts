import { once } from 'node:events';

const ID_WIDTH = 32;
const CELL_WIDTH = 22;

export const percent = (probability: number): string => `${Math.round(100 * probability)}%`;

/** A file's own text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replaceAll(/(?!\n)\p{Cc}/gu, ' ');

export const tableRow = (id: string, cells: string[]): string =>
  printable([id.padEnd(ID_WIDTH), ...cells.map((cell) => cell.padEnd(CELL_WIDTH))].join('  '))
    .replaceAll('\n', ' ')
    .trimEnd();

/** Waits for a slow reader, so that lines do not pile up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
