import type { Sample } from './frame.ts';
import {
  FINGER_JOINTS,
  FINGERS,
  joint,
  JOINT_COUNT,
  palmLength,
  WRIST,
  type Landmarks,
} from './landmarks.ts';
import { minBy } from './statistics.ts';
import { distance } from './vector.ts';

function reach(hand: Landmarks): number {
  let furthest = 0;
  for (let index = 1; index < JOINT_COUNT; index++) {
    furthest = Math.max(furthest, distance(joint(hand, index), joint(hand, WRIST)));
  }
  return furthest;
}

/** The paper's motion: the distance between two hands, each centred on its wrist and divided by its reach. */
function motion(before: Landmarks, after: Landmarks): number {
  const [reachBefore, reachAfter] = [reach(before), reach(after)];
  let squares = 0;
  for (let index = 0; index < before.length; index++) {
    const axis = index % 3;
    squares +=
      ((before[index]! - before[axis]!) / reachBefore - (after[index]! - after[axis]!) / reachAfter) ** 2;
  }
  return Math.sqrt(squares);
}

// A window is asked for its stillest frame again at every frame, so each step is measured once.
const steps = new WeakMap<Sample, { next: Sample; speed: number }>();

function speed(sample: Sample, next: Sample): number {
  let step = steps.get(sample);
  if (step?.next !== next) {
    step = { next, speed: motion(sample.hand, next.hand) / (next.timeMs - sample.timeMs) };
    steps.set(sample, step);
  }
  return step.speed;
}

/** The sample that changes least on the way to the next one. `samples` must not be empty. */
export function stillest(samples: readonly Sample[]): Sample {
  return minBy(samples, (sample, index) => {
    const next = samples[index + 1];
    return next ? speed(sample, next) : Infinity;
  });
}

/** How far each fingertip is from the wrist, and the thumb's from the little knuckle, in palm lengths. */
export function extensions(hand: Landmarks): number[] {
  const palm = palmLength(hand);
  return FINGERS.map((finger) => {
    const anchor = joint(hand, finger === 'thumb' ? FINGER_JOINTS.little[0] : WRIST);
    return distance(joint(hand, FINGER_JOINTS[finger][3]), anchor) / palm;
  });
}
