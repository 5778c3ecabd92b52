// Times contenders side by side, each taking pictures as fast as it can.
import { mean, median, quantile } from '../hand/statistics.ts';
import { EVERY_FRAME, type Contender, type Delivery } from './contenders.ts';
import type { Still } from './scenes.ts';

/** They take turns of this many pictures, so that a slow spell of the device falls on all alike. */
const TURN_FRAMES = 25;

/** A stopped worker's memory has gone back to the system after this long. */
const RELEASE_MS = 2500;

/** Reads the whole browser's use of the computer, which a page cannot do for itself. */
export type Meter = () => Promise<{ cpuMs: number; memoryMb: number }>;

export interface Timing {
  /** Between one answer and the next. The mean includes every search for a new hand. */
  meanMs: number;
  medianMs: number;
  p95Ms: number;
  /** From a picture to its answer on the main thread, as a mean. */
  latencyMs: number;
  handsPerFrame: number;
  cpuMsPerFrame: number | undefined;
  stagesMs: { tracking: number; recognition: number } | undefined;
}

class Tally {
  readonly deliveries: Delivery[] = [];
  readonly stepsMs: number[] = [];
  totalMs = 0;
  cpuMs = 0;

  get timing(): Timing {
    const frames = this.deliveries.length;
    const observations = this.deliveries.flatMap(({ observation }) => observation ?? []);
    const stages = {
      tracking: mean(observations.map(({ trackingMs }) => trackingMs)),
      recognition: mean(observations.map(({ recognitionMs }) => recognitionMs)),
    };
    return {
      meanMs: this.totalMs / frames,
      medianMs: median(this.stepsMs),
      p95Ms: quantile(this.stepsMs, 0.95),
      latencyMs: mean(this.deliveries.map(({ latencyMs }) => latencyMs)),
      handsPerFrame: mean(this.deliveries.map(({ hands }) => hands)),
      cpuMsPerFrame: this.cpuMs / frames || undefined,
      stagesMs: observations.length > 0 ? stages : undefined,
    };
  }

  async takeTurn(contender: Contender, stills: Still[], meter: Meter | undefined): Promise<void> {
    const before = await meter?.();
    const startMs = performance.now();
    let lastMs = startMs;
    const note = (delivery: Delivery): void => {
      this.deliveries.push(delivery);
      this.stepsMs.push(performance.now() - lastMs);
      lastMs = performance.now();
    };
    await contender.run(stills, note, EVERY_FRAME);
    this.totalMs += performance.now() - startMs;
    if (before) this.cpuMs += (await meter!()).cpuMs - before.cpuMs;
  }
}

/** Starts every worker and compiles its code. */
async function warmUp(contender: Contender, stills: Still[]): Promise<void> {
  await contender.reset();
  await contender.run(stills.slice(0, TURN_FRAMES), () => {}, EVERY_FRAME);
  await contender.reset();
}

export async function race<Name extends string>(
  contenders: Record<Name, Contender>,
  stills: Still[],
  meter?: Meter,
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    tally: new Tally(),
  }));
  for (const { contender } of entries) await warmUp(contender, stills);
  for (let first = 0; first < stills.length; first += TURN_FRAMES)
    for (const { contender, tally } of entries)
      await tally.takeTurn(contender, stills.slice(first, first + TURN_FRAMES), meter);
  return Object.fromEntries(entries.map(({ name, tally }) => [name, tally.timing])) as Record<Name, Timing>;
}

/** In megabytes. What starting it adds would be muddled with the garbage of what ran before. */
export async function freedByStopping(contender: Contender, meter: Meter): Promise<number> {
  const settled = async (): Promise<number> => {
    await new Promise((resolve) => setTimeout(resolve, RELEASE_MS));
    return (await meter()).memoryMb;
  };
  const before = await settled();
  contender.stop();
  return before - (await settled());
}
