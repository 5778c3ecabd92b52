import stockTask from 'stock-hands.task?sized';
import { SIDES } from '../hand/frame.ts';
import { Engine, type Job, type Observation } from '../pipeline/engine.ts';
import { EFFORTS, type Effort } from '../tracker/effort.ts';
import { downloadTask } from '../tracker/files.ts';
import { handOver, Lane, show } from '../tracker/lane.ts';
import type { TaskFiles } from '../tracker/task.ts';
import { SIZE, type Still } from './scenes.ts';

export type Stills = AsyncIterable<Still> | Iterable<Still>;

/** One picture's answer, as it reached the main thread. */
export interface Delivery {
  latencyMs: number;
  hands: number;
  observation?: Observation;
}

export interface Contender {
  /** Resolves once nothing is left running, in the background either. */
  run(stills: Stills, deliver: (delivery: Delivery) => void, effort?: Effort): Promise<void>;
  reset(): Promise<void>;
  stop(): void;
}

/** The app's settings, except that no picture goes untracked, however still it is. */
export const EVERY_FRAME: Effort = { ...EFFORTS.handshapes, rests: false };

/** Google's float networks. */
export const downloadStock = (): Promise<TaskFiles> => downloadTask(undefined, stockTask);

/** The whole live path: tracking and recognition. */
export async function startOurs(): Promise<Contender & { engine: Engine }> {
  const engine = await Engine.start('default', 'wasm');
  // Each run's times follow on from the last, since the pipeline's must rise.
  let [offsetMs, latestMs] = [0, 0];
  return {
    engine,
    async run(stills, deliver, effort = EFFORTS.handshapes) {
      const sentMs: number[] = [];
      async function* jobs(): AsyncGenerator<Job> {
        for await (const { bitmap, timeMs } of stills) {
          sentMs.push(performance.now());
          yield {
            source: bitmap,
            size: SIZE,
            timeMs: (latestMs = offsetMs + timeMs),
            wanted: { hand: 'auto' },
            effort,
          };
        }
      }
      await engine.watch(jobs(), (observation) => {
        const hands = SIDES.filter((side) => observation.hands[side]).length;
        deliver({ latencyMs: performance.now() - sentMs.shift()!, hands, observation });
      });
      await engine.tracker.settled();
    },
    reset() {
      offsetMs = latestMs + 1000;
      return engine.tracker.reset();
    },
    stop: () => engine.stop(),
  };
}

/** MediaPipe's HandLandmarker alone in a worker, on the CPU. */
export async function startStock(files: TaskFiles, stockHands: number): Promise<Contender> {
  const lane = new Lane(files, { delegate: 'CPU', stockHands });
  const count = async (source: ImageBitmapSource): Promise<number> =>
    (await show(lane, source, (api, picture) => api.count(handOver(picture)))) ?? 0;
  await lane.start();
  return {
    async run(stills, deliver) {
      for await (const { bitmap } of stills) {
        const sentMs = performance.now();
        const hands = await count(bitmap);
        deliver({ latencyMs: performance.now() - sentMs, hands });
      }
    },
    reset: async () => void (await count(new ImageData(1, 1))),
    stop: () => lane.stop(),
  };
}
