import { Random } from '../hand/random.ts';
import { groupBy, mean, quantile, sum } from '../hand/statistics.ts';
import { NONE, PAPER_LABELS, type Label } from '../inventory/labels.ts';
import type { Outcome } from './outcome.ts';

const CALIBRATION_BINS = 10;
const RESAMPLES = 2000;

export interface ClassScore {
  label: Label;
  clips: number;
  precision: number;
  recall: number;
  f1: number;
}

export interface CalibrationBin {
  clips: number;
  confidence: number;
  accuracy: number;
}

/** Shares run from 0 to 1, and are NaN (null in JSON) where there are no clips to count. */
export interface Scores {
  /** Clips labelled with a handshape. Those labelled `none` count only under `none`. */
  clips: number;
  signers: number;
  top1: number;
  /** 95%, by resampling signers; null for a single signer. */
  top1Interval: [number, number] | null;
  top3: number;
  top5: number;
  macroF1: number;
  calibrationError: number;
  paperClasses: { clips: number; top1: number };
  none: { clips: number; rejected: number; handshapesRejected: number };
}

export const withHandshape = (outcomes: readonly Outcome[]): Outcome[] =>
  outcomes.filter(({ label }) => label !== NONE);

const isRight = ({ rank }: Outcome): boolean => rank === 1;
const share = (outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): number =>
  outcomes.filter(counts).length / outcomes.length;

export function classScores(outcomes: readonly Outcome[]): ClassScore[] {
  const answered = groupBy(outcomes, ({ answer }) => answer);
  return [...groupBy(outcomes, ({ label }) => label)]
    .map(([label, own]) => {
      const right = own.filter(isRight).length;
      const claimed = answered.get(label)?.length ?? 0;
      const f1 = (2 * right) / (own.length + claimed);
      return { label, clips: own.length, precision: right / claimed, recall: right / own.length, f1 };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function calibrationBins(outcomes: readonly Outcome[]): CalibrationBin[] {
  const binOf = ({ confidence }: Outcome): number =>
    Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
  return [...groupBy(outcomes, binOf).values()]
    .map((bin) => ({
      clips: bin.length,
      confidence: mean(bin.map(({ confidence }) => confidence)),
      accuracy: share(bin, isRight),
    }))
    .sort((a, b) => a.confidence - b.confidence);
}

// One person's clips fail together, so resampling clips would give too narrow an interval.
function intervalBySigner(signers: Outcome[][]): [number, number] | null {
  if (signers.length < 2) return null;
  const tallies = signers.map((own) => ({ right: own.filter(isRight).length, clips: own.length }));
  const random = new Random(0);
  const accuracies = Array.from({ length: RESAMPLES }, () => {
    const drawn = tallies.map(() => random.pick(tallies));
    return sum(drawn.map(({ right }) => right)) / sum(drawn.map(({ clips }) => clips));
  });
  return [quantile(accuracies, 0.025), quantile(accuracies, 0.975)];
}

export function score(all: readonly Outcome[]): Scores {
  const outcomes = withHandshape(all);
  const nonAsl = all.filter(({ label }) => label === NONE);
  const inPaper = outcomes.filter(({ label }) => PAPER_LABELS.some((known) => known === label));
  const signers = [...groupBy(outcomes, ({ signer }) => signer).values()];
  const gaps = calibrationBins(outcomes).map((bin) => bin.clips * Math.abs(bin.accuracy - bin.confidence));
  return {
    clips: outcomes.length,
    signers: signers.length,
    top1: share(outcomes, isRight),
    top1Interval: intervalBySigner(signers),
    top3: share(outcomes, ({ rank }) => rank <= 3),
    top5: share(outcomes, ({ rank }) => rank <= 5),
    macroF1: mean(classScores(outcomes).map(({ f1 }) => f1)),
    calibrationError: sum(gaps) / outcomes.length,
    paperClasses: { clips: inPaper.length, top1: share(inPaper, isRight) },
    none: {
      clips: nonAsl.length,
      rejected: share(nonAsl, ({ rejected }) => rejected),
      handshapesRejected: share(outcomes, ({ rejected }) => rejected),
    },
  };
}
