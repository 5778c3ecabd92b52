// Gets a picture's pixels from the page to a worker with one copy.
import type { Box } from '../hand/landmarks.ts';

export type Parcel = VideoFrame | ImageBitmap;

/** Opaque grey, as one little-endian word. */
const GREY = 0xff808080;

let pixels: ImageData | undefined;
let context: OffscreenCanvasRenderingContext2D | undefined;

/** Closes the parcel. The result is overwritten by the next call. */
export async function unpack(parcel: Parcel): Promise<ImageData> {
  try {
    if (parcel instanceof ImageBitmap) {
      const { width, height } = parcel;
      context ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      Object.assign(context.canvas, { width, height });
      context.drawImage(parcel, 0, 0);
      return context.getImageData(0, 0, width, height);
    }
    const { displayWidth: width, displayHeight: height } = parcel;
    if (pixels?.width !== width || pixels.height !== height) pixels = new ImageData(width, height);
    await parcel.copyTo(pixels.data, { format: 'RGBA' });
    return pixels;
  } finally {
    parcel.close();
  }
}

function asVideoFrame(bitmap: ImageBitmap): VideoFrame {
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  bitmap.close();
  return frame;
}

/** A browser that ignores `copyTo`'s format would show the tracker blue hands, and one may lack it altogether. */
async function videoFramesKeepColour(): Promise<boolean> {
  const sample = new ImageData(2, 2);
  sample.data.fill(255).set([200, 100, 0]);
  const { data } = await unpack(asVideoFrame(await createImageBitmap(sample)));
  return data.join() === sample.data.join();
}

let usesVideoFrames: Promise<boolean> | undefined;

/** Chromium copies a bitmap on its way to a worker, and does not copy a video frame. */
export async function pack(bitmap: ImageBitmap): Promise<Parcel> {
  usesVideoFrames ??= videoFramesKeepColour().catch(() => false);
  return (await usesVideoFrames) ? asVideoFrame(bitmap) : bitmap;
}

/** `box` is in shares of the picture. */
export function paintOut({ data, width, height }: ImageData, box: Box): void {
  const within = (share: number, size: number): number => Math.round(size * Math.min(1, Math.max(0, share)));
  const words = new Uint32Array(data.buffer);
  for (let row = within(box.top, height); row < within(box.bottom, height); row++)
    words.fill(GREY, row * width + within(box.left, width), row * width + within(box.right, width));
}
