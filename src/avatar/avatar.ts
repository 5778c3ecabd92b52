// The page's way to the 3D hand. It is drawn in a worker, which loads on first use.
import { SupervisedWorker } from '../workers/supervised-worker.ts';
import type { AvatarApi, Shot } from './avatar.worker.ts';
import workerUrl from './avatar.worker.ts?worker&url';
import type { Size } from './renderer.ts';

const worker = new SupervisedWorker<AvatarApi>(workerUrl, (api) => api.start());

/** Draws over the whole canvas. */
export async function drawHand(shot: Shot, canvas: HTMLCanvasElement): Promise<void> {
  const bitmap = await worker.insist((api) =>
    api.bitmap(shot, { width: canvas.width, height: canvas.height }),
  );
  const context = canvas.getContext('2d')!;
  context.globalCompositeOperation = 'copy';
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
}

const pictures = new Map<string, Promise<string>>();

/** The URL of a picture, which is drawn once and kept. */
export function handPictureUrl(shot: Shot, size: Size): Promise<string> {
  const key = JSON.stringify([shot, size]);
  if (!pictures.has(key))
    pictures.set(
      key,
      worker.insist((api) => api.png(shot, size)).then((png) => URL.createObjectURL(png)),
    );
  return pictures.get(key)!;
}
