import type { TaughtShape } from '../coach/records.ts';
import type { Frame } from '../hand/frame.ts';
import { download, type Progress } from '../offline/download.ts';
import type { Backend, ModelName } from '../recognizer/choices.ts';
import { MODEL_FILES, RUNTIME_FILES } from '../recognizer/files.ts';
import { webGpuObstacle } from '../recognizer/webgpu.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { ClipReading } from './clip.ts';
import type { Guidance } from './live.ts';
import type { Reading } from './reading.ts';
import type { PipelineApi } from './pipeline.worker.ts';
import workerUrl from './pipeline.worker.ts?worker&url';

async function startWorker(
  model: ModelName,
  backend: Backend,
  progress?: Progress,
): Promise<SupervisedWorker<PipelineApi>> {
  const files = MODEL_FILES[model];
  const [network, runtime] = await Promise.all([
    download(files.network, progress),
    download(RUNTIME_FILES[backend], progress),
  ]);
  const worker = new SupervisedWorker<PipelineApi>(workerUrl, (api) =>
    api.start(files.manifest, network, backend, runtime),
  );
  await worker.start();
  return worker;
}

/** The live pipeline in a worker. If WebGPU fails, at the start or later, WASM takes over. */
export class RemotePipeline {
  backend: Backend = 'wasm';
  /** Why WebGPU was asked for and is not in use. */
  fallbackReason: string | undefined;
  taught: readonly TaughtShape[] = [];
  #sent: { api: unknown; taught: readonly TaughtShape[] } | undefined;
  #worker: SupervisedWorker<PipelineApi> | undefined;

  constructor(readonly model: ModelName) {}

  async start(wanted: Backend, progress?: Progress): Promise<void> {
    if (wanted === 'webgpu') {
      try {
        this.fallbackReason = await webGpuObstacle();
        if (!this.fallbackReason)
          [this.#worker, this.backend] = [await startWorker(this.model, wanted, progress), wanted];
      } catch (error) {
        this.fallbackReason = `WebGPU could not start (${(error as Error).message}).`;
      }
    }
    this.#worker ??= await startWorker(this.model, 'wasm', progress);
  }

  async push(frame: Frame, guidance: Guidance): Promise<Reading | undefined> {
    try {
      return await this.#worker?.call(async (api) => {
        // A replaced worker has a new `api`, and has to be taught again.
        if (this.#sent?.api !== api || this.#sent.taught !== this.taught) {
          this.#sent = { api, taught: this.taught };
          await api.teach(this.taught);
        }
        return api.push(frame, guidance);
      });
    } catch (error) {
      if (this.backend === 'wasm') throw error;
      [this.backend, this.fallbackReason] = ['wasm', `WebGPU stopped working (${(error as Error).message}).`];
      this.#worker = await startWorker(this.model, 'wasm');
      return undefined;
    }
  }

  /** What Live would have shown longest, with nothing taught. */
  async replay(frames: readonly Frame[]): Promise<ClipReading | undefined> {
    return this.#worker?.call((api) => api.replay(frames));
  }

  stop(): void {
    this.#worker?.stop();
  }
}
