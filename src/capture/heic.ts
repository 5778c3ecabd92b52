import wasm from 'libheif-js/libheif-wasm/libheif.wasm?sized';
import { InputError } from '../formats/input-error.ts';
import { download } from '../offline/download.ts';
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { HeicApi } from './heic.worker.ts';
import workerUrl from './heic.worker.ts?worker&url';
import { checkPixels } from './pixel-limit.ts';

const DECODING_LIMIT_MS = 120_000;

/** Only Safari decodes HEIC itself. The worker ends with the photo, which gives its memory back. */
export async function decodeHeic(file: File): Promise<ImageData> {
  const decoder = await download(wasm);
  const worker = new SupervisedWorker<HeicApi>(workerUrl, (api) => api.open(decoder, file));
  try {
    const size = await worker.insist((api) => api.size());
    if (size) checkPixels(file.name, size.width, size.height);
    const pixels = size && (await worker.insist((api) => api.pixels(), DECODING_LIMIT_MS));
    if (!pixels) throw new InputError(`${file.name}: the HEIC photo is damaged or cut short`);
    return pixels;
  } finally {
    worker.stop();
  }
}
