// Measures taken at a camera's pace, with the app's settings exactly as they are.
import { namedShape } from '../pipeline/reading.ts';
import type { Contender, Delivery } from './contenders.ts';
import type { Meter } from './race.ts';
import { CAMERA_STEP_MS, loopOf, renderedShape, type Still } from './scenes.ts';

const SETTLE_MS = 1000;
const IDLE_MS = 4000;

/** Each trial changes the picture at another point of the tracker's rhythm. */
const CHANGES_AT_MS = [1000, 1050, 1100, 1150, 1200, 1250];
const WAIT_MS = 700;

/** As a camera does, it drops the pictures that nobody was free to take. */
async function* camera(
  durationMs: number,
  pictureAt: (timeMs: number) => ImageBitmap,
): AsyncGenerator<Still> {
  const startMs = performance.now();
  for (let index = 0; index * CAMERA_STEP_MS < durationMs;) {
    const timeMs = index * CAMERA_STEP_MS;
    const waitMs = startMs + timeMs - performance.now();
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
    yield { bitmap: pictureAt(timeMs), timeMs };
    index = Math.max(index + 1, Math.floor((performance.now() - startMs) / CAMERA_STEP_MS));
  }
}

const fromLoop = (loop: ImageBitmap[], timeMs: number): ImageBitmap =>
  loop[Math.round(timeMs / CAMERA_STEP_MS) % loop.length]!;

/** Milliseconds of CPU time for each second of the loop. */
export async function idleCpu(contender: Contender, loop: ImageBitmap[], meter: Meter): Promise<number> {
  let start: Promise<{ cpuMs: number; atMs: number }> | undefined;
  await contender.reset();
  const pictureAt = (timeMs: number): ImageBitmap => {
    if (timeMs >= SETTLE_MS) start ??= meter().then(({ cpuMs }) => ({ cpuMs, atMs: performance.now() }));
    return fromLoop(loop, timeMs);
  };
  await contender.run(camera(SETTLE_MS + IDLE_MS, pictureAt), () => {});
  const [{ cpuMs }, before] = [await meter(), await start!];
  return (1000 * (cpuMs - before.cpuMs)) / (performance.now() - before.atMs);
}

/** The longest time, over the trials, from `after` coming into view until it has been noticed. */
export async function slowestReaction(
  contender: Contender,
  [before, after]: [ImageBitmap[], ImageBitmap[]],
  isNoticed: (delivery: Delivery) => boolean,
): Promise<number> {
  const reactionsMs = [];
  for (const changeMs of CHANGES_AT_MS) {
    await contender.reset();
    const startMs = performance.now();
    let noticedMs = Infinity;
    await contender.run(
      camera(changeMs + WAIT_MS, (timeMs) => fromLoop(timeMs < changeMs ? before : after, timeMs)),
      (delivery) => {
        const sinceChangeMs = performance.now() - startMs - changeMs;
        if (sinceChangeMs > 0 && isNoticed(delivery)) noticedMs = Math.min(noticedMs, sinceChangeMs);
      },
    );
    reactionsMs.push(noticedMs);
  }
  return Math.max(...reactionsMs);
}

/** From a rendered V, held until the tracker rests, to Y. */
export async function slowestRelabel(contender: Contender): Promise<number> {
  const [v, y] = [loopOf(await renderedShape('v'), 1), loopOf(await renderedShape('y'), 1)];
  return slowestReaction(contender, [v, y], ({ observation }) => namedShape(observation?.reading) === 'y');
}
