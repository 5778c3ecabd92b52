import type { TaughtShape } from '../coach/records.ts';
import { frameCount, type Footage } from '../formats/footage.ts';
import type { Frame } from '../hand/frame.ts';
import { download, type Progress } from '../offline/download.ts';
import type { Backend, ModelName } from '../recognizer/choices.ts';
import { MODEL_FILES, RUNTIME_FILES } from '../recognizer/files.ts';
import { webGpuObstacle } from '../recognizer/webgpu.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { ClipReading } from './clip.ts';
import type { Guidance } from './live.ts';
import type { FootageReading } from './read-footage.ts';
import type { Reading } from './reading.ts';
import type { PipelineApi } from './pipeline.worker.ts';
import workerUrl from './pipeline.worker.ts?worker&url';

/** Teaching runs the model on every example, and there may be thousands. */
const TEACHING_LIMIT_MS = 120_000;
const LIMIT_MS_PER_FRAME = 200;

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
  // A GPU that has failed once is not tried again, since WASM can take over.
  const worker = new SupervisedWorker<PipelineApi>(
    workerUrl,
    (api) => api.start(files.manifest, network, backend, runtime),
    backend === 'webgpu' ? 1 : undefined,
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
      const limitMs = this.#sent?.taught === this.taught ? undefined : TEACHING_LIMIT_MS;
      return await this.#worker?.call(async (api) => {
        // A replaced worker has a new `api`, and has to be taught again.
        if (this.#sent?.api !== api || this.#sent.taught !== this.taught) {
          this.#sent = { api, taught: this.taught };
          await api.teach(this.taught);
        }
        return api.push(frame, guidance);
      }, limitMs);
    } catch (error) {
      if (this.backend === 'wasm' || !this.#worker) throw error;
      [this.backend, this.fallbackReason] = ['wasm', `WebGPU stopped working (${(error as Error).message}).`];
      this.#worker = await startWorker(this.model, 'wasm');
      return undefined;
    }
  }

  /** What Live would have shown longest, with nothing taught. */
  async replay(frames: readonly Frame[]): Promise<ClipReading | undefined> {
    return this.#worker!.insist((api) => api.replay(frames));
  }

  read({ kind, aspect, records }: Footage): Promise<FootageReading> {
    const footage = { kind, aspect, records };
    return this.#worker!.insist(
      (api) => api.read(footage),
      TEACHING_LIMIT_MS + LIMIT_MS_PER_FRAME * frameCount(footage),
    );
  }

  stop(): void {
    this.#worker?.stop();
    this.#worker = undefined;
  }
}
