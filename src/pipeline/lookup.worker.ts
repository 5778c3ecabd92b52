import { expose } from 'comlink';
import type { Frame } from '../hand/frame.ts';
import type { FeatureValues } from '../inventory/features.ts';
import { bytesOf } from '../offline/download.ts';
import { openSession } from '../recognizer/session.ts';
import { SignModel, type SignManifest } from '../recognizer/sign-model.ts';
import { lookUp, type Lookup } from './lookup.ts';

let model: SignModel;

const api = {
  async start(manifest: SignManifest, network: Blob, runtime: Blob): Promise<void> {
    model = new SignModel(
      manifest,
      await openSession(await bytesOf(network), 'wasm', await bytesOf(runtime)),
    );
  },

  lookUp: (frames: readonly Frame[], top: number, corrections: FeatureValues): Promise<Lookup | undefined> =>
    lookUp(model, frames, top, corrections),
};

export type LookupApi = typeof api;
expose(api);
