import { expose } from 'comlink';
import * as v from 'valibot';
import type { Frame } from '../hand/frame.ts';
import type { Backend } from '../recognizer/choices.ts';
import { ManifestSchema } from '../recognizer/manifest.ts';
import { createRecognizer, type Recognizer } from '../recognizer/recognizer.ts';
import { openSession } from '../recognizer/session.ts';
import { LivePipeline, type HandChoice, type Reading } from './live.ts';

let recognizer: Recognizer;
let pipeline: LivePipeline | undefined;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

const api = {
  async start(manifest: unknown, network: Blob, backend: Backend, runtime: Blob): Promise<void> {
    const session = await openSession(await bytesOf(network), backend, await bytesOf(runtime));
    recognizer = createRecognizer(v.parse(ManifestSchema, manifest), session);
  },

  push(frame: Frame, choice: HandChoice): Promise<Reading | undefined> {
    if (pipeline?.choice !== choice) pipeline = new LivePipeline(recognizer, choice);
    return pipeline.push(frame);
  },
};

export type PipelineApi = typeof api;
expose(api);
