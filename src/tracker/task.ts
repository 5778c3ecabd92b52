// What every MediaPipe task needs. There can be one task in a worker.
import { skipRoundTrip } from './skip-round-trip.ts';

export interface TaskFiles {
  loaderUrl: string;
  wasm: Blob;
  model: Blob;
}

export type Delegate = 'CPU' | 'GPU';

interface Fileset {
  wasmLoaderPath: string;
  wasmBinaryPath: string;
}

interface Options {
  baseOptions: { modelAssetBuffer: Uint8Array; delegate: Delegate };
  canvas: OffscreenCanvas;
  runningMode: 'VIDEO';
}

interface Task<Result> {
  detectForVideo(picture: TexImageSource, timestampMs: number): Result;
}

export type Detect<Result> = (picture: TexImageSource) => Result;

export interface Setup {
  delegate: Delegate;
  /** How far apart the task is told that its pictures are. */
  stepMs: number;
  skipsRoundTrip: boolean;
}

export async function openTask<Result>(
  create: (fileset: Fileset, options: Options) => Promise<Task<Result>>,
  files: TaskFiles,
  setup: Setup,
): Promise<Detect<Result>> {
  // Given no canvas, MediaPipe sniffs the user agent and asks iOS workers for a DOM one (its issue 5292).
  const canvas = new OffscreenCanvas(1, 1);
  const wasmUrl = URL.createObjectURL(new Blob([files.wasm], { type: 'application/wasm' }));
  const modelAssetBuffer = new Uint8Array(await files.model.arrayBuffer());
  const task = await create(
    { wasmLoaderPath: files.loaderUrl, wasmBinaryPath: wasmUrl },
    { baseOptions: { modelAssetBuffer, delegate: setup.delegate }, canvas, runningMode: 'VIDEO' },
  );
  URL.revokeObjectURL(wasmUrl);
  const gl = canvas.getContext('webgl2')!;
  if (setup.skipsRoundTrip) skipRoundTrip(gl);

  let clockMs = 0;
  return (picture) => {
    // With its context lost, MediaPipe goes on answering "no hand" (its issue 4720).
    if (gl.isContextLost()) throw new Error('The WebGL context was lost.');
    // One repeated or backward timestamp would fail every later frame (its issue 5743), so none is passed in.
    return task.detectForVideo(picture, (clockMs += setup.stepMs));
  };
}

/** An open bitmap holds its memory until it is collected, which WebKit does too late (MediaPipe's issue 5036). */
export function closing<T>(picture: ImageBitmap, work: () => T): T {
  try {
    return work();
  } finally {
    picture.close();
  }
}
