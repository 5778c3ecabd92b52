import * as v from 'valibot';
import { bytesOf, download } from '../offline/download.ts';
import { MODEL_FILES, RUNTIME_FILES } from '../recognizer/files.ts';
import { ManifestSchema } from '../recognizer/manifest.ts';
import { createRecognizer } from '../recognizer/recognizer.ts';
import { openSession } from '../recognizer/session.ts';
import { readerFor, type HandshapeReader } from './reader.ts';

export * from './common.ts';

/** As in Node. The model runs on the calling thread, which may be a worker. */
export async function createReader(): Promise<HandshapeReader> {
  const { manifest, network } = MODEL_FILES.default;
  const [model, runtime] = await Promise.all([
    download(network).then(bytesOf),
    download(RUNTIME_FILES.wasm).then(bytesOf),
  ]);
  return readerFor(
    createRecognizer(v.parse(ManifestSchema, manifest), await openSession(model, 'wasm', runtime)),
  );
}
