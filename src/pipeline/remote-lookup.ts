import * as v from 'valibot';
import manifestFile from '../../models/signs/manifest.json?sized';
import networkFile from '../../models/signs/model.onnx?sized';
import type { Frame } from '../hand/frame.ts';
import type { FeatureValues } from '../inventory/features.ts';
import { download } from '../offline/download.ts';
import { RUNTIME_FILES } from '../recognizer/files.ts';
import { SignManifestSchema, type SignManifest } from '../recognizer/sign-model.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { Lookup } from './lookup.ts';
import type { LookupApi } from './lookup.worker.ts';
import workerUrl from './lookup.worker.ts?worker&url';

const SIGNS_LISTED = 10;

/** Sign lookup in a worker. */
export class RemoteLookup {
  static #shared: Promise<RemoteLookup> | undefined;

  /** Downloads the model on first use. After a failure, the next call tries again. */
  static shared(): Promise<RemoteLookup> {
    return (this.#shared ??= this.#start().catch((error: unknown) => {
      this.#shared = undefined;
      throw error;
    }));
  }

  static async #start(): Promise<RemoteLookup> {
    const [json, network, runtime] = await Promise.all([
      download(manifestFile),
      download(networkFile),
      download(RUNTIME_FILES.wasm),
    ]);
    const manifest = v.parse(SignManifestSchema, JSON.parse(await json.text()));
    const worker = new SupervisedWorker<LookupApi>(workerUrl, (api) => api.start(manifest, network, runtime));
    await worker.start();
    return new RemoteLookup(manifest, worker);
  }

  private constructor(
    readonly manifest: SignManifest,
    private readonly worker: SupervisedWorker<LookupApi>,
  ) {}

  lookUp(frames: readonly Frame[], corrections: FeatureValues = {}): Promise<Lookup | undefined> {
    return this.worker.insist((api) => api.lookUp(frames, SIGNS_LISTED, corrections));
  }
}
