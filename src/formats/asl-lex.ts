import { groupBy } from '../hand/statistics.ts';
import { isLabel, type Label } from '../inventory/labels.ts';
import { InputError } from './input-error.ts';
import { readTable } from './table.ts';

export interface LexiconEntry {
  code: string;
  handshape: Label;
  /** Whether the word has other signs, made with other handshapes. */
  isAmbiguous: boolean;
}

/** `THANK YOU`, `thankyou` and `thank_you_2` are all one word. */
const wordOf = (gloss: string): string =>
  gloss
    .toLowerCase()
    .replace(/_\d+$/, '')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** Reads ASL-LEX 2.0's `signdata.csv`, and returns a look-up from an English gloss to its first entry. */
export function readLexicon(bytes: Uint8Array, name: string): (gloss: string) => LexiconEntry | undefined {
  const entries = readTable(bytes, name, ['EntryID', 'Code', 'Handshape.2.0']).flatMap(({ row, cells }) => {
    const handshape = cells['Handshape.2.0'].toLowerCase();
    if (handshape === '' || handshape === 'na') return [];
    if (!isLabel(handshape))
      throw new InputError(`${name}, row ${row}: "${handshape}" is not a known handshape`);
    return { id: cells.EntryID.toLowerCase(), code: cells.Code, handshape };
  });
  if (!entries.some(({ id }) => id)) throw new InputError(`${name}: it has no entries with a handshape`);
  const words = groupBy(
    entries.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
    ({ id }) => wordOf(id),
  );
  return (gloss) => {
    const [first, ...others] = words.get(wordOf(gloss)) ?? [];
    const isAmbiguous = others.some(({ handshape }) => handshape !== first?.handshape);
    return first && { code: first.code, handshape: first.handshape, isAmbiguous };
  };
}
