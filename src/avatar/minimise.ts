/**
 * Coordinate descent over joint angles: nudges each in turn, and halves the nudge when none helps.
 * It stops below half a degree.
 */
export function minimise<Angles extends readonly number[]>(
  start: Angles,
  cost: (angles: Angles) => number,
): Angles {
  const costOf = cost as (angles: readonly number[]) => number;
  let best: readonly number[] = start;
  let lowest = costOf(best);
  for (let step = 8; step >= 0.5;) {
    const before = lowest;
    for (let index = 0; index < best.length; index++) {
      for (const nudge of [step, -step]) {
        const trial = best.with(index, best[index]! + nudge);
        const trialCost = costOf(trial);
        if (trialCost < lowest) {
          [best, lowest] = [trial, trialCost];
          break;
        }
      }
    }
    if (lowest === before) step /= 2;
  }
  return best as Angles;
}
