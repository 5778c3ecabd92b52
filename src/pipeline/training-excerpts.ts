import { dominantSide, rightHandLead, UNCLEAR_LEAD } from '../hand/dominance.ts';
import { toExcerpt, trimRest, type Excerpt } from '../hand/excerpt.ts';
import { opposite, toSamples, type Frame, type Sample } from '../hand/frame.ts';
import type { Random } from '../hand/random.ts';
import { SlidingWindow } from '../hand/window.ts';

/** `whole` is what `recognize` reads, `varied` a retake of it, and `window` a moment of Live. */
export const EXCERPT_KINDS = ['whole', 'varied', 'window'] as const;
export type ExcerptKind = (typeof EXCERPT_KINDS)[number];

const RETAKES = 16;
const MOST_CROPPED_FROM_EACH_END = 0.22;

function retake(samples: readonly Sample[], random: Random): Excerpt {
  const cropped = (): number => Math.floor(random.between(0, MOST_CROPPED_FROM_EACH_END) * samples.length);
  const span = random.chance(0.25) ? samples : trimRest(samples);
  const kept = span.slice(cropped(), span.length - cropped());
  // Slow phones and a tracker that loses the hand both leave gaps.
  const keptShare = random.pick([1, 1, 0.8, 0.5]);
  const gappy = kept.filter(() => random.chance(keptShare));
  return toExcerpt(gappy.length > 0 ? gappy : span);
}

/** Every way in which training shows the network a clip. The first is always the `whole` one. */
export function* trainingExcerpts(
  frames: readonly Frame[],
  random: Random,
): Generator<[ExcerptKind, Excerpt]> {
  const side = dominantSide(frames);
  const samples = toSamples(frames, side);
  if (samples.length === 0) return;
  const raised = trimRest(samples);
  yield ['whole', toExcerpt(raised)];
  if (frames.length === 1) return;

  const runnerUp =
    Math.abs(rightHandLead(frames)) < UNCLEAR_LEAD ? toSamples(frames, opposite(side)) : samples;
  for (let take = 0; take < RETAKES; take++)
    yield ['varied', retake(take % 3 === 2 ? runnerUp : samples, random)];

  const window = new SlidingWindow();
  for (const sample of samples) {
    const excerpt = window.push(sample);
    if (sample.timeMs >= raised[0]!.timeMs && sample.timeMs <= raised.at(-1)!.timeMs)
      yield ['window', excerpt];
  }
}
