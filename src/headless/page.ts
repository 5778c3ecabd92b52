// The browser's half of the command line: it tracks the file in the page's one input.
import type { BenchmarkResult } from '../benchmark/benchmark.ts';
import type { Meter } from '../benchmark/race.ts';
import { openVideo } from '../capture/video-file.ts';
import type { Footage } from '../formats/footage.ts';
import { InputError } from '../formats/input-error.ts';
import { FileTracker } from '../pipeline/file-tracker.ts';
import type { TrackOptions } from '../pipeline/track-file.ts';

export interface TrackRequest extends Pick<TrackOptions, 'withBody' | 'longestMs'> {
  /** For error messages. */
  name: string;
}

type TrackOutcome = (Omit<Footage, 'records'> & { size: number }) | { fault: string };

/** The benchmark holds every frame in memory. */
const LONGEST_BENCHMARK_MS = 30_000;
const RENDERED_FRAMES = 150;

let tracker = new FileTracker();
let last: Footage;
const input = document.querySelector('input')!;

const api = {
  async track({ name, ...options }: TrackRequest): Promise<TrackOutcome> {
    const file = new File([input.files![0]!], name);
    try {
      last = await tracker.track(file, options);
      return { kind: last.kind, aspect: last.aspect, size: last.records.size };
    } catch (error) {
      const { message } = error as Error;
      return { fault: error instanceof InputError ? message : `${name}: tracking failed (${message})` };
    }
  },

  /** Some of the last file's frames. */
  records: async (start: number, end: number): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await last.records.slice(start, end).arrayBuffer()),

  /** Call it before the first file. */
  async useStockNetworks(): Promise<void> {
    tracker = new FileTracker((await import('../benchmark/contenders.ts')).downloadStock);
  },

  /** On the video in the input, or on a rendered hand. */
  async benchmark(meter: Meter): Promise<BenchmarkResult> {
    const [{ benchmark }, { renderedFootage }] = await Promise.all([
      import('../benchmark/benchmark.ts'),
      import('../benchmark/scenes.ts'),
    ]);
    const file = input.files?.[0];
    const video = file && (await openVideo(file, LONGEST_BENCHMARK_MS));
    if (file && !video) throw new InputError(`${file.name}: not a video`);
    return benchmark(video?.pictures() ?? renderedFootage(RENDERED_FRAMES), { meter });
  },
};

export type HeadlessApi = typeof api;
Object.assign(globalThis, { handshape: api });
