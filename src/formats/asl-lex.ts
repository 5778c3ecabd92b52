import { groupBy } from '../hand/statistics.ts';
import { FEATURES, type FeatureValues } from '../inventory/features.ts';
import { glossKey } from '../inventory/gloss.ts';
import { isLabel, type Label } from '../inventory/labels.ts';
import { InputError } from './input-error.ts';
import { readTable, withoutDecimals } from './table.ts';

export interface LexiconEntry {
  /** Its `EntryID`, which also names its page at asl-lex.org. */
  id: string;
  code: string;
  handshape: Label;
  features: FeatureValues;
  translations: string[];
}

export interface Lexicon {
  entries: LexiconEntry[];
  byCode(code: string | null): LexiconEntry | undefined;
  /** Every sign for an English word, in the order of their ids. */
  byWord(gloss: string): LexiconEntry[];
}

const FEATURE_COLUMNS = FEATURES.map((feature) => `${feature}.2.0` as const);
const TRANSLATION_COLUMNS = [
  'DominantTranslation',
  'NondominantTranslation',
  'SignBankEnglishTranslations',
] as const;

/** `THANK YOU`, `thankyou` and `thank_you_2` are all one word. */
const wordOf = (gloss: string): string => glossKey(gloss.replace(/_\d+$/, ''));

/** Reads ASL-LEX 2.0's `signdata.csv`. */
export function readLexicon(bytes: Uint8Array, name: string): Lexicon {
  const rows = readTable(
    bytes,
    name,
    ['EntryID', 'Code', 'Handshape.2.0'],
    [...FEATURE_COLUMNS, ...TRANSLATION_COLUMNS],
  );
  const entries = rows.flatMap(({ row, cells }): LexiconEntry[] => {
    const handshape = withoutDecimals(cells['Handshape.2.0']).toLowerCase();
    if (handshape === '' || handshape === 'na') return [];
    if (!isLabel(handshape))
      throw new InputError(`${name}, row ${row}: "${handshape}" is not a known handshape`);
    const values = FEATURES.map((feature) => [feature, withoutDecimals(cells[`${feature}.2.0`])]).filter(
      ([, value]) => value,
    );
    const features = { ...(Object.fromEntries(values) as FeatureValues), Handshape: handshape };
    const words = TRANSLATION_COLUMNS.flatMap((column) => cells[column].split(',')).map((word) =>
      word.trim(),
    );
    const translations = [...new Set(words)].filter((word) => word && word !== 'NA');
    return [{ id: cells.EntryID, code: cells.Code, handshape, features, translations }];
  });
  if (!entries.some(({ id }) => id)) throw new InputError(`${name}: it has no entries with a handshape`);

  entries.sort((a, b) => a.id.toLowerCase().localeCompare(b.id.toLowerCase(), 'en', { numeric: true }));
  const words = groupBy(entries, ({ id }) => wordOf(id));
  const codes = new Map(entries.map((entry) => [entry.code.toUpperCase(), entry]));
  return {
    entries,
    byCode: (code) => (code ? codes.get(code.trim().toUpperCase()) : undefined),
    byWord: (gloss) => words.get(wordOf(gloss)) ?? [],
  };
}

/** The label columns of a clip that is known only by its English word. */
export function labelByWord(
  lexicon: Lexicon,
  gloss: string,
): Record<'asllex_code' | 'handshape' | 'label_basis', string | null> {
  const entries = lexicon.byWord(gloss);
  // Sem-Lex's labels are entry ids, such as `what_2`.
  const exact = /_\d+$/.test(gloss) ? entries.filter(({ id }) => glossKey(id) === glossKey(gloss)) : [];
  const [first, ...others] = exact.length > 0 ? exact : entries;
  if (!first) return { asllex_code: null, handshape: null, label_basis: null };
  const isAmbiguous = others.some(({ handshape }) => handshape !== first.handshape);
  return {
    asllex_code: first.code,
    handshape: first.handshape,
    label_basis: isAmbiguous ? 'gloss-ambiguous' : 'gloss',
  };
}

/** All that is known of a clip's features. Without its entry, that is only its handshape. */
export const featuresOf = (handshape: Label | undefined, entry: LexiconEntry | undefined): FeatureValues => ({
  ...entry?.features,
  ...(handshape && { Handshape: handshape }),
});
