import { createEmptyCard, fsrs, Rating, type Card, type Grade } from 'ts-fsrs';
import { groupBy } from '../hand/statistics.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { isVerified } from '../inventory/references.ts';
import { findTarget, type Target } from '../inventory/targets.ts';
import type { Result } from './records.ts';

export interface Standing {
  target: Target;
  mastery: 'Learning' | 'Familiar' | 'Mastered';
  dueAt: number;
}

export interface Confusion {
  target: Target;
  made: HandshapeId;
  times: number;
}

/** Days for which a shape is expected to be remembered. */
const FAMILIAR_DAYS = 2;
const MASTERED_DAYS = 21;

const GRADES: Partial<Record<Result['outcome'], Grade>> = {
  recalled: Rating.Good,
  helped: Rating.Again,
  missed: Rating.Again,
};

const scheduler = fsrs();

function standing(target: Target, results: Result[]): Standing {
  let card: Card = createEmptyCard(new Date(results[0]!.at));
  // Copying shows nothing about memory. It only puts a shape up for review.
  for (const { at, outcome } of results)
    if (GRADES[outcome]) card = scheduler.next(card, at, GRADES[outcome]).card;
  const mastery =
    card.stability >= MASTERED_DAYS ? 'Mastered' : card.stability >= FAMILIAR_DAYS ? 'Familiar' : 'Learning';
  return { target, mastery, dueAt: card.due.getTime() };
}

/** For each target that has been graded, the soonest due first. Unverified shapes are never graded. */
export function standings(results: readonly Result[]): Standing[] {
  const tried = results.filter(({ outcome }) => outcome !== 'skipped').sort((a, b) => a.at - b.at);
  return [...groupBy(tried, ({ target }) => findTarget(target))]
    .flatMap(([target, own]) => (target && isVerified(target.handshape) ? standing(target, own) : []))
    .sort((a, b) => a.dueAt - b.dueAt);
}

export const dueTargets = (all: readonly Standing[], now: number): Target[] =>
  all.filter(({ dueAt }) => dueAt <= now).map(({ target }) => target);

/** The commonest first. */
export function confusions(results: readonly Result[]): Confusion[] {
  const confused = results.filter(({ target, confusedWith }) => confusedWith && findTarget(target));
  return [...groupBy(confused, ({ target, confusedWith }) => `${target} ${confusedWith}`).values()]
    .map((own) => ({ target: findTarget(own[0]!.target)!, made: own[0]!.confusedWith!, times: own.length }))
    .sort((a, b) => b.times - a.times);
}
