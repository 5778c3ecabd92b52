import { LESSONS, lessonSteps, MOST_STEPS, spellingSteps, type Step } from '../../coach/lessons.ts';
import { dueTargets, standings } from '../../coach/progress.ts';
import type { Result } from '../../coach/records.ts';
import { findTarget } from '../../inventory/targets.ts';

/** A review takes a few minutes at most. What is left stays due. */
const MOST_REVIEWED = 20;

export interface Plan {
  title: string;
  steps: Step[];
  /** Why there is nothing to practise, or what had to be left out. */
  problem?: string | undefined;
}

export interface PlanRequest {
  lesson?: string | undefined;
  /** Target ids, separated by commas. */
  shapes?: string | undefined;
  words?: string | undefined;
}

function ownList(shapes: string, words: string): Plan {
  const title = shapes ? 'Your list' : 'Spelling';
  if (2 * shapes.split(',').length + words.length > MOST_STEPS)
    return { title, steps: [], problem: `A list can have at most ${MOST_STEPS} steps.` };

  const ids = shapes.split(',').filter((id) => id.trim());
  const { steps: spelled, unspellable } = spellingSteps(words);
  const steps = [...lessonSteps([...new Set(ids.flatMap((id) => findTarget(id) ?? []))]), ...spelled];
  const unknown = [...ids.filter((id) => !findTarget(id)), ...unspellable];
  if (unknown.length > 0)
    return { title, steps, problem: `Left out, as it is no ASL shape or letter: ${unknown.join(', ')}` };
  return { title, steps, problem: steps.length === 0 ? 'This list is empty.' : undefined };
}

/** What a link to Practice asks for. */
export function planFor(
  { lesson, shapes = '', words = '' }: PlanRequest,
  results: readonly Result[],
  now: number,
): Plan {
  if (lesson === undefined) return ownList(shapes, words);
  if (lesson === 'review') {
    const due = dueTargets(standings(results), now).slice(0, MOST_REVIEWED);
    const steps = due.map((target): Step => ({ target, mode: 'recall' }));
    return { title: 'Review', steps, problem: due.length === 0 ? 'Nothing is due for review.' : undefined };
  }
  const found = LESSONS.find(({ id }) => id === lesson);
  return found
    ? { title: found.title, steps: lessonSteps(found.targets) }
    : { title: 'Practice', steps: [], problem: 'There is no such lesson.' };
}
