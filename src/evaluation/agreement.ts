import type { Clip } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import { groupBy, mean, sum } from '../hand/statistics.ts';
import { glossKey } from '../inventory/gloss.ts';
import { decimal, percent } from './markup.ts';

export type Labelled = Pick<Clip, 'id' | 'gloss' | 'asllex_code' | 'label_basis'>;

export interface Agreement {
  /** The clips that both people labelled. */
  clips: number;
  /** The share of them with the same label. */
  observed: number;
  /** Cohen's kappa. NaN (null in JSON) when both gave every clip one and the same label. */
  kappa: number;
  disagreements: { id: string; labels: [string, string] }[];
}

/** Undefined when nobody has labelled it: a prompt is only what the signer was asked for. */
function category({ gloss, asllex_code: code, label_basis: basis }: Labelled): string | undefined {
  if (basis === 'uncertain') return basis;
  if (basis === 'prompt' || !gloss) return undefined;
  return code ? `code ${code}` : `gloss ${glossKey(gloss)}`;
}

export function agreement(first: readonly Labelled[], second: readonly Labelled[]): Agreement {
  const byId = new Map(second.filter(category).map((clip) => [clip.id, clip]));
  const pairs = first
    .filter((clip) => category(clip) && byId.has(clip.id))
    .map((clip) => [clip, byId.get(clip.id)!] as const);
  if (pairs.length === 0)
    throw new InputError('No clip is labelled in both files. Clips are matched by their id.');

  const differing = pairs.filter(([a, b]) => category(a) !== category(b));
  const observed = mean(pairs.map(([a, b]) => Number(category(a) === category(b))));
  const theirs = groupBy(pairs, ([, b]) => category(b));
  const byChance = sum(pairs.map(([a]) => theirs.get(category(a))?.length ?? 0)) / pairs.length ** 2;
  const shown = ({ gloss }: Labelled): string => gloss ?? 'uncertain';
  return {
    clips: pairs.length,
    observed,
    kappa: (observed - byChance) / (1 - byChance),
    disagreements: differing.map(([a, b]) => ({ id: a.id, labels: [shown(a), shown(b)] })),
  };
}

export const describeAgreement = ({ kappa, observed, clips }: Agreement): string =>
  `Cohen's kappa is ${decimal(kappa, 2)}. The labels agree on ${percent(observed)}% of ${clips} clips.`;
