import { handshapeDistance } from '../hand/biomechanics.ts';
import { groupBy, mean, median, quantile, sum } from '../hand/statistics.ts';
import { HANDSHAPE_IDS, type HandshapeId } from '../inventory/handshapes.ts';
import { REFERENCES } from '../inventory/references.ts';
import { GROUPINGS, MEASURES, type Outcome } from './outcome.ts';
import {
  calibrationBins,
  classScores,
  score,
  withHandshape,
  type CalibrationBin,
  type ClassScore,
  type Scores,
} from './scores.ts';

const HISTOGRAM_BINS = 24;

/** With fewer clips than this, a class's rate of confusion is mostly chance. */
const FEWEST_FOR_A_RATE = 5;

export interface Conditions {
  model: string;
  live: boolean;
  mirror: boolean;
  jitter: number;
  fps?: number;
  portrait?: boolean;
  unlabelledClips: number;
}

export interface Histogram {
  median: number;
  binWidth: number;
  counts: number[];
}

export interface Pair {
  shapes: [HandshapeId, HandshapeId];
  /** Between the two reference poses, in degrees. */
  distance: number;
  /** The share of the two shapes' clips that were taken for the other. */
  confusion: number;
}

export interface Report {
  conditions: Conditions;
  overall: Scores;
  by: Record<(typeof GROUPINGS)[number], Record<string, Scores>>;
  classes: ClassScore[];
  /** `counts[label][answer]`, both in the order of `labels`. */
  confusion: { labels: HandshapeId[]; counts: number[][] };
  calibration: CalibrationBin[];
  biomechanics: Record<(typeof MEASURES)[number], Histogram>;
  distanceAgainstConfusion: { spearman: number; pairs: Pair[] };
}

function histogram(values: number[]): Histogram {
  const binWidth = Math.max(1, Math.ceil((quantile(values, 1) || 0) / HISTOGRAM_BINS));
  const bins = groupBy(values, (value) => Math.min(HISTOGRAM_BINS - 1, Math.floor(value / binWidth)));
  const counts = Array.from({ length: HISTOGRAM_BINS }, (_, bin) => bins.get(bin)?.length ?? 0);
  return { median: median(values), binWidth, counts };
}

function confusionOf(outcomes: Outcome[]): Report['confusion'] {
  const seen = new Set(outcomes.flatMap(({ label, answer }) => [label, answer]));
  const labels = HANDSHAPE_IDS.filter((id) => seen.has(id));
  const cells = groupBy(outcomes, ({ label, answer }) => `${label} ${answer}`);
  return {
    labels,
    counts: labels.map((label) => labels.map((answer) => cells.get(`${label} ${answer}`)?.length ?? 0)),
  };
}

export function spearman(xs: number[], ys: number[]): number {
  const [a, b] = [xs, ys].map((values) => {
    const sorted = values.toSorted((low, high) => low - high);
    const ranks = values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
    const middle = mean(ranks);
    return ranks.map((rank) => rank - middle);
  }) as [number[], number[]];
  const product = (left: number[], right: number[]): number =>
    sum(left.map((value, index) => value * right[index]!));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

function confusablePairs({ labels, counts }: Report['confusion']): Pair[] {
  const classes = labels
    .map((id, index) => ({ id, index, row: counts[index]!, clips: sum(counts[index]!) }))
    .filter(({ clips }) => clips >= FEWEST_FOR_A_RATE);
  return classes.flatMap((a, place) =>
    classes.slice(place + 1).map((b): Pair => ({
      shapes: [a.id, b.id],
      distance: handshapeDistance(REFERENCES[a.id].angles, REFERENCES[b.id].angles),
      confusion: (a.row[b.index]! + b.row[a.index]!) / (a.clips + b.clips),
    })),
  );
}

const tabulate = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> => Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export function buildReport(all: Outcome[], conditions: Conditions): Report {
  const outcomes = withHandshape(all);
  const confusion = confusionOf(outcomes);
  const pairs = confusablePairs(confusion);
  return {
    conditions,
    overall: score(all),
    by: tabulate(GROUPINGS, (grouping) => {
      const groups = groupBy(all, (outcome) => outcome[grouping]);
      return tabulate([...groups.keys()], (name) => score(groups.get(name)!));
    }),
    classes: classScores(outcomes),
    confusion,
    calibration: calibrationBins(outcomes),
    biomechanics: tabulate(MEASURES, (name) =>
      histogram(outcomes.flatMap(({ measures }) => measures[name] ?? [])),
    ),
    distanceAgainstConfusion: {
      spearman: spearman(
        pairs.map(({ distance }) => distance),
        pairs.map((pair) => pair.confusion),
      ),
      pairs,
    },
  };
}
