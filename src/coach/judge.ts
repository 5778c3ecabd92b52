import type { Sample } from '../hand/frame.ts';
import type { Landmarks } from '../hand/landmarks.ts';
import { minBy, sum } from '../hand/statistics.ts';
import { formsOf, type HandshapeId } from '../inventory/handshapes.ts';
import { shapeTarget, type Target } from '../inventory/targets.ts';
import type { Form } from '../inventory/types.ts';
import type { Ranking } from '../recognizer/ranking.ts';
import { corrections, type Correction } from './corrections.ts';
import { failedFingers } from './finger-checks.ts';
import type { Hint } from './hint.ts';
import { nearTwins } from './look-alikes.ts';
import { brokenRule } from './symbol-checks.ts';

/** What the coach is shown. Hands are mirrored to right hands. */
export interface Attempt extends Ranking {
  still: Landmarks;
  /** The dominant hand's last few seconds, for letters that move. */
  trail: readonly Sample[];
  /** A shape that the learner has taught with a hand like this one. */
  taughtAs?: HandshapeId | null | undefined;
}

export type Judgement =
  { verdict: 'correct' | 'cant-tell'; hint?: undefined } | { verdict: 'not-yet'; hint: Hint };

export const CANT_TELL: Judgement = { verdict: 'cant-tell' };

/** A measured finger this far outside its range is wrong, whatever the model believes. */
const PLAINLY_WRONG = 0.08;

/** How many times its own probability a shape may borrow from its near twins. */
const MOST_BORROWED = 2;

const totalSize = (changes: Correction[]): number => sum(changes.map(({ size }) => size));

/** Of a shape's forms, the one that the hand comes nearest. */
const nearestForm = (id: HandshapeId, hand: Landmarks): Form =>
  minBy(formsOf(id), (form) => totalSize(failedFingers(hand, form)));

/**
 * A camera often cannot tell a C from a slightly spread C, and the learner should not pay for that. So a
 * shape shares in its near twins' probability, up to a multiple of its own.
 */
function likelihoodOf(id: HandshapeId, top: Attempt['top']): number {
  const of = (shape: HandshapeId): number =>
    top.find(({ handshape }) => handshape === shape)?.probability ?? 0;
  return of(id) + Math.min(MOST_BORROWED * of(id), sum(nearTwins(id).map(of)));
}

function judgeShape(id: HandshapeId, { top, none, still }: Attempt, acceptFrom: number): Judgement {
  const [worst] = failedFingers(still, nearestForm(id, still));
  const likelihood = likelihoodOf(id, top);
  if (likelihood >= acceptFrom && !worst) return { verdict: 'correct' };
  if (worst && worst.size > PLAINLY_WRONG) return { verdict: 'not-yet', hint: worst };

  // No finger is plainly wrong, so the correction is what separates the target from the shape that the model sees.
  const rival = top[0]!;
  if (rival.handshape === id || rival.probability < Math.max(none, likelihood)) {
    return worst ? { verdict: 'not-yet', hint: worst } : CANT_TELL;
  }
  const found = nearestForm(rival.handshape, still);
  const [largest] = minBy(
    formsOf(id).map((wanted) => corrections(wanted, found)),
    totalSize,
  );
  return largest ? { verdict: 'not-yet', hint: largest } : CANT_TELL;
}

/** `acceptFrom` is the model's threshold, from its manifest. */
export function judge(target: Target, attempt: Attempt, acceptFrom: number): Judgement {
  const ways = [target.handshape, ...(target.alsoMadeAs ? [target.alsoMadeAs] : [])].map((id): Judgement =>
    attempt.taughtAs === id ? { verdict: 'correct' } : judgeShape(id, attempt, acceptFrom),
  );
  const shape = ways.find(({ verdict }) => verdict === 'correct') ?? ways[0]!;
  const hint = shape.verdict === 'correct' ? brokenRule(target, attempt.still, attempt.trail) : shape.hint;
  return hint
    ? { verdict: 'not-yet', hint: { finger: hint.finger, direction: hint.direction, text: hint.text } }
    : shape;
}

/** The handshapes that Practice would call correct. */
export const acceptedShapes = (attempt: Attempt, acceptFrom: number): HandshapeId[] =>
  attempt.top
    .filter(({ probability }) => probability * (1 + MOST_BORROWED) >= acceptFrom)
    .map(({ handshape }) => handshape)
    .filter((id) => judge(shapeTarget(id), attempt, acceptFrom).verdict === 'correct');
