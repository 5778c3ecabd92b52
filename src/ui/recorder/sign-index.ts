import MiniSearch from 'minisearch';
import type { Lexicon } from '../../formats/asl-lex.ts';
import { groupBy } from '../../hand/statistics.ts';
import { glossKey } from '../../inventory/gloss.ts';
import type { Gloss } from '../../recognizer/sign-model.ts';

const MOST_RESULTS = 30;

export interface Choice extends Omit<Gloss, 'examples'> {
  translations: string[];
}

/** The signs that a take can be labelled with: the model's, and all of ASL-LEX's once the user has opened it. */
export class SignIndex {
  readonly #choices: Choice[];
  readonly #byKey: Map<string, Choice[]>;
  readonly #search = new MiniSearch<{ id: number; gloss: string; translations: string }>({
    fields: ['gloss', 'translations'],
    searchOptions: { prefix: true, boost: { gloss: 3 }, combineWith: 'AND' },
  });

  constructor(glosses: readonly Gloss[], lexicon?: Lexicon) {
    const known = new Set(glosses.map(({ code }) => code));
    this.#choices = [
      ...glosses.map((gloss) => ({
        ...gloss,
        translations: lexicon?.byCode(gloss.code)?.translations ?? [],
      })),
      ...(lexicon?.entries ?? [])
        .filter(({ code }) => !known.has(code))
        .map((entry) => ({ ...entry, gloss: entry.id, entry: entry.id })),
    ];
    this.#byKey = groupBy(this.#choices, ({ gloss }) => glossKey(gloss));
    this.#search.addAll(
      this.#choices.map(({ gloss, translations }, id) => ({
        id,
        gloss,
        translations: translations.join(' '),
      })),
    );
  }

  exactly(gloss: string): Choice | undefined {
    return this.#byKey.get(glossKey(gloss))?.[0];
  }

  /** The model's `suggested` glosses come first, and are all that an empty query finds. */
  find(query: string, suggested: readonly string[]): Choice[] {
    const first = suggested.map((gloss) => this.exactly(gloss)!);
    if (!query.trim()) return first;
    const found = this.#search.search(query).map(({ id }) => this.#choices[id as number]!);
    return [...new Set([...first.filter((choice) => found.includes(choice)), ...found])].slice(
      0,
      MOST_RESULTS,
    );
  }
}
