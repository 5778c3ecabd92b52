import { expose } from 'comlink';
import * as v from 'valibot';
import type { TaughtShape } from '../coach/records.ts';
import type { Footage } from '../formats/footage.ts';
import { toExcerpt } from '../hand/excerpt.ts';
import type { Frame } from '../hand/frame.ts';
import { VALUES_PER_HAND, type Landmarks } from '../hand/landmarks.ts';
import { bytesOf } from '../offline/download.ts';
import type { Backend } from '../recognizer/choices.ts';
import { ManifestSchema } from '../recognizer/manifest.ts';
import { createRecognizer, type Recognizer } from '../recognizer/recognizer.ts';
import { openSession } from '../recognizer/session.ts';
import { readLive, type ClipReading } from './clip.ts';
import { LivePipeline, type Guidance } from './live.ts';
import { readFootage, type FootageReading } from './read-footage.ts';
import type { Reading } from './reading.ts';
import { learn } from './taught-shapes.ts';

let recognizer: Recognizer;
let pipeline: LivePipeline;

const api = {
  async start(manifest: unknown, network: Blob, backend: Backend, runtime: Blob): Promise<void> {
    const session = await openSession(await bytesOf(network), backend, await bytesOf(runtime));
    recognizer = createRecognizer(v.parse(ManifestSchema, manifest), session);
    // The first run is slow, on WebGPU by seconds, so it belongs to loading and not to the first frame.
    const hand = new Float32Array(VALUES_PER_HAND) as Landmarks;
    await recognizer.recognize(toExcerpt([{ timeMs: 0, hand, other: undefined }]));
    pipeline = new LivePipeline(recognizer);
  },

  async teach(shapes: readonly TaughtShape[]): Promise<void> {
    pipeline = new LivePipeline(recognizer, await learn(recognizer, shapes));
  },

  push: (frame: Frame, guidance: Guidance): Promise<Reading | undefined> => pipeline.push(frame, guidance),

  replay: (frames: readonly Frame[]): Promise<ClipReading | undefined> => readLive(recognizer, frames),

  read: (footage: Footage): Promise<FootageReading> => readFootage(recognizer, footage),
};

export type PipelineApi = typeof api;
expose(api);
