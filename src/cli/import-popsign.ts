import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { labelByWord } from '../formats/asl-lex.ts';
import type { Clip } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import { readPopSignHands, readPopSignIndex, type PopSignRow } from '../formats/popsign.ts';
import { groupBy } from '../hand/statistics.ts';
import { openFile, readLexiconFile, writeClipFile } from './clip-files.ts';
import { progressBar } from './progress.ts';

/** Of every seven people in order of id, one validates and one tests: 15, 3 and 3 of the download's 21. */
const SPLITS = ['train', 'train', 'val', 'train', 'test', 'train', 'train'];

export async function importPopSign(
  folder: string,
  options: { lexicon: string; output: string },
): Promise<void> {
  const indexPath = join(folder, 'train.csv');
  const rows = readPopSignIndex(await readFile(indexPath), indexPath);
  const lexicon = await readLexiconFile(options.lexicon);
  const people = [...new Set(rows.map(({ cells }) => cells.participant_id))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const bySplit = groupBy(rows, ({ cells }) => SPLITS[people.indexOf(cells.participant_id) % SPLITS.length]!);

  const bar = progressBar('Importing', rows.length);
  const faults: string[] = [];
  async function* clipsOf(split: string, members: PopSignRow[]): AsyncGenerator<Clip> {
    for (const { row, cells } of members) {
      bar.increment();
      const path = join(folder, cells.path.replaceAll('\\', '/'));
      try {
        yield {
          id: `popsign/${cells.sequence_id}`,
          source: 'popsign',
          signer: `popsign/${cells.participant_id}`,
          split,
          gloss: cells.sign,
          ...labelByWord(lexicon, cells.sign),
          fps: null,
          pose: null,
          ...(await readPopSignHands(await openFile(path), path)),
        };
      } catch (error) {
        // One broken recording should not cost the hour that the other 94,000 took.
        if (!(error instanceof InputError)) throw error;
        faults.push(`${indexPath}, row ${row}: ${error.message}`);
      }
    }
  }

  const written: string[] = [];
  try {
    for (const [split, members] of bySplit) {
      const path = join(options.output, `popsign-${split}.parquet`);
      written.push(`${path}: ${await writeClipFile(path, clipsOf(split, members))} clips`);
    }
  } finally {
    bar.stop();
  }
  console.log(written.join('\n'));

  for (const [sign, [first]] of groupBy(rows, ({ cells }) => cells.sign)) {
    if (lexicon.byWord(sign).length === 0)
      console.error(
        `${indexPath}, row ${first!.row}: "${sign}" is not in the lexicon, so it has no handshape`,
      );
  }
  if (faults.length > 0)
    throw new InputError(
      `${faults.length} of ${rows.length} recordings were left out:\n${faults.join('\n')}`,
    );
}
