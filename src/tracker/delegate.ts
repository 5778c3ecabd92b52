// Chooses between MediaPipe's CPU and GPU delegates, by trying them.
import { median } from '../hand/statistics.ts';
import { loadDelegateTrial, saveDelegateTrial } from '../storage/delegate-trial.ts';
import checkHandUrl from './check-hand.webp?url';
import { Lane } from './lane.ts';
import { NoWebGlError } from './no-webgl-error.ts';
import type { Delegate, TaskFiles } from './task.ts';

const TIMED_PICTURES = 12;

/** The GPU must take at most this share of the CPU's time, since it also has the page to draw. */
const WORTHWHILE = 0.8;

/** The graphics adapter's name; undefined when it is emulated. Even the CPU delegate needs WebGL. */
export function realAdapter(): string | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!context) throw new NoWebGlError('This browser has no WebGL.');
  const parameter =
    context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
  const name = String(context.getParameter(parameter));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name) ? undefined : name;
}

/** Some GPUs run the tracker and find nothing (MediaPipe's issue 5100), so it is shown a known hand. */
async function timeOnKnownHand(lane: Lane, pictures: number): Promise<number> {
  const picture = await (await fetch(checkHandUrl)).blob();
  const times = [];
  for (let index = 0; index < pictures; index++) {
    const startMs = performance.now();
    if (!(await lane.find(picture).catch(() => undefined))) return Infinity;
    times.push(performance.now() - startMs);
  }
  return median(times);
}

async function timeDelegate(files: TaskFiles, delegate: Delegate, pictures: number): Promise<number> {
  const lane = new Lane(files, { delegate });
  return timeOnKnownHand(lane, pictures).finally(() => lane.stop());
}

/**
 * Starts a lane on the delegate that won this adapter's trial. Until there has been a trial, it is the CPU,
 * and the trial runs in the background for the next start.
 */
export async function startFirstLane(
  files: TaskFiles,
  adapter: string | undefined,
): Promise<[Lane, Delegate]> {
  const trial = loadDelegateTrial();
  if (adapter && trial?.adapter === adapter && trial.delegate === 'GPU') {
    const lane = new Lane(files, { delegate: 'GPU' });
    if ((await timeOnKnownHand(lane, 1)) < Infinity) return [lane, 'GPU'];
    lane.stop();
    saveDelegateTrial({ adapter, delegate: 'CPU' });
  }
  const lane = new Lane(files);
  await lane.start();
  // The first picture takes twenty times as long as the rest, so it belongs to loading.
  await timeOnKnownHand(lane, 1);
  if (adapter && trial?.adapter !== adapter) runTrial(files, adapter).catch(console.warn);
  return [lane, 'CPU'];
}

async function runTrial(files: TaskFiles, adapter: string): Promise<void> {
  // Saved first, so that a GPU which takes the page down is not tried at every start.
  saveDelegateTrial({ adapter, delegate: 'CPU' });
  const gpuMs = await timeDelegate(files, 'GPU', TIMED_PICTURES);
  if (gpuMs < WORTHWHILE * (await timeDelegate(files, 'CPU', TIMED_PICTURES)))
    saveDelegateTrial({ adapter, delegate: 'GPU' });
}
