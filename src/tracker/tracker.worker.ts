import { expose } from 'comlink';
import type { Box } from '../hand/landmarks.ts';
import { Landmarker, type LandmarkerFiles, type RunningMode } from './landmarker.ts';
import type { Sighting } from './sighting.ts';

let landmarker: Landmarker;
const canvas = new OffscreenCanvas(1, 1);

function paintOut(picture: ImageBitmap, { left, top, right, bottom }: Box): OffscreenCanvas {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.drawImage(picture, 0, 0);
  context.fillStyle = 'gray';
  context.fillRect(left * width, top * height, (right - left) * width, (bottom - top) * height);
  return canvas;
}

const api = {
  async start(files: LandmarkerFiles, mode: RunningMode): Promise<void> {
    landmarker = await Landmarker.create(files, mode);
  },

  /** Looks everywhere but in `ignored`, which is in shares of the picture. Closes the picture. */
  find(picture: ImageBitmap, ignored?: Box): Sighting | undefined {
    try {
      return landmarker.find(ignored ? paintOut(picture, ignored) : picture);
    } finally {
      picture.close();
    }
  },
};

export type TrackerApi = typeof api;
expose(api);
