import { groupBy, mean } from '../hand/statistics.ts';
import { FEATURES, type Feature, type FeatureValues } from '../inventory/features.ts';
import { glossKey } from '../inventory/gloss.ts';
import type { Lookup } from '../pipeline/lookup.ts';

/** Glosses with this many training clips or more are counted together. */
const MANY_EXAMPLES = 8;

export const SIGN_GROUPINGS = ['file', 'signer', 'trainingExamples'] as const;

/** Ranks count from 1, and are Infinity for a label that the model does not know or a clip without a hand. */
export interface SignOutcome extends Record<(typeof SIGN_GROUPINGS)[number], string> {
  glossRank: number | undefined;
  featureRanks: Partial<Record<Feature, number>>;
  isMatch: boolean;
}

export interface RankScores {
  clips: number;
  top1: number;
  top3: number;
  top10: number;
  meanReciprocalRank: number;
}

export interface SignScores {
  gloss: RankScores;
  features: Partial<Record<Feature, RankScores>>;
  /** The mean of the features' top-1. */
  featureMean: number;
  /** The share of clips for which the app would say that nothing matches. */
  unmatched: number;
}

export interface SignReport {
  conditions: object;
  overall: SignScores;
  by: Record<(typeof SIGN_GROUPINGS)[number], Record<string, SignScores>>;
}

export interface SignLabels {
  file: string;
  signer: string | null;
  gloss: string | null;
  features: FeatureValues;
}

/** `lookup` must list every sign. */
export function toSignOutcome(
  { file, signer, gloss, features }: SignLabels,
  lookup: Lookup | undefined,
  trained: readonly Feature[],
): SignOutcome {
  const key = glossKey(gloss ?? '');
  const place = lookup?.signs.findIndex((sign) => glossKey(sign.gloss) === key) ?? -1;
  const examples = lookup?.signs[place]?.examples ?? 0;
  const featureRanks = trained
    .filter((name) => features[name])
    .map(
      (name) =>
        [
          name,
          (lookup?.features[name]!.findIndex(({ value }) => value === features[name]) ?? -1) + 1 || Infinity,
        ] as const,
    );
  return {
    file,
    signer: signer ?? 'unknown',
    trainingExamples: examples < MANY_EXAMPLES ? `${examples}` : `${MANY_EXAMPLES} or more`,
    glossRank: key ? place + 1 || Infinity : undefined,
    featureRanks: Object.fromEntries(featureRanks),
    isMatch: lookup?.isMatch ?? false,
  };
}

function scoreRanks(ranks: number[]): RankScores {
  const within = (count: number): number => mean(ranks.map((rank) => Number(rank <= count)));
  const meanReciprocalRank = mean(ranks.map((rank) => 1 / rank));
  return { clips: ranks.length, top1: within(1), top3: within(3), top10: within(10), meanReciprocalRank };
}

function scoreSigns(outcomes: SignOutcome[]): SignScores {
  const features = FEATURES.map(
    (name) => [name, scoreRanks(outcomes.flatMap(({ featureRanks }) => featureRanks[name] ?? []))] as const,
  ).filter(([, { clips }]) => clips > 0);
  return {
    gloss: scoreRanks(outcomes.flatMap(({ glossRank }) => glossRank ?? [])),
    features: Object.fromEntries(features),
    featureMean: mean(features.map(([, { top1 }]) => top1)),
    unmatched: mean(outcomes.map(({ isMatch }) => Number(!isMatch))),
  };
}

export function buildSignReport(outcomes: SignOutcome[], conditions: object): SignReport {
  const by = SIGN_GROUPINGS.map((grouping) => {
    const groups = [...groupBy(outcomes, (outcome) => outcome[grouping])];
    return [grouping, Object.fromEntries(groups.map(([name, members]) => [name, scoreSigns(members)]))];
  });
  return { conditions, overall: scoreSigns(outcomes), by: Object.fromEntries(by) as SignReport['by'] };
}
