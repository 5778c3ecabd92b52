import { clipFrames } from '../formats/clip.ts';
import type { Footage } from '../formats/footage.ts';
import type { Frame } from '../hand/frame.ts';
import type { TrackRequest } from '../headless/page.ts';
import { openFile, readClipFiles } from './clip-files.ts';
import type { Headless } from './headless.ts';
import { reportFault } from './run.ts';

export type Input = { id: string } & ({ frames: Frame[] } | { footage: Footage });

async function isClipsFile(path: string): Promise<boolean> {
  const file = await openFile(path);
  const magic = Buffer.from(await file.slice(0, Math.min(4, file.byteLength))).toString();
  return magic === 'PAR1' || /\.parquet$/i.test(path);
}

/** Every clip, photo and video, in order. A bad file is reported, and the rest are still read. */
export async function* readInputs(
  paths: readonly string[],
  options: Omit<TrackRequest, 'name'> = {},
): AsyncGenerator<Input> {
  let headless: Headless | undefined;
  try {
    for (const path of paths) {
      try {
        if (await isClipsFile(path)) {
          for await (const { clip } of readClipFiles([path])) yield { id: clip.id, frames: clipFrames(clip) };
        } else {
          // Loading the browser's driver takes as long as recognising a hundred clips.
          headless ??= await (await import('./headless.ts')).Headless.open();
          yield { id: path, footage: await headless.track(path, options) };
        }
      } catch (error) {
        reportFault(error);
      }
    }
  } finally {
    await headless?.close();
  }
}
