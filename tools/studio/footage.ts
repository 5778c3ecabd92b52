import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

const dataUrl = (path: string, type: string): string => `data:${type};base64,${readFileSync(path, 'base64')}`;
const toBuffer = (url: string): Buffer => Buffer.from(url.split(',')[1]!, 'base64');

export interface Framing {
  width: number;
  height: number;
  mirrored?: boolean;
}

/** A photo in the middle of a camera picture, with the margin that a tight crop needs. */
export async function photoPicture(page: Page, path: string, framing: Framing): Promise<Buffer> {
  const url = await page.evaluate(
    async ([source, { width, height, mirrored }]) => {
      const photo = Object.assign(new Image(), { src: source });
      await photo.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      const scale = 330 / Math.max(photo.width, photo.height);
      context.drawImage(photo, 0, 0, 2, 2, 0, 0, width, height);
      context.setTransform(mirrored ? -scale : scale, 0, 0, scale, width / 2, height / 2);
      context.drawImage(photo, -photo.width / 2, -photo.height / 2);
      return canvas.toDataURL('image/jpeg', 0.95);
    },
    [dataUrl(path, 'image/jpeg'), framing] as const,
  );
  return toBuffer(url);
}

/** The side of each square in the row that spells a picture's number in binary, at its top left. */
export const BIT_PIXELS = 8;
export const BITS = 10;

/**
 * The `first` of `count` evenly spaced, numbered pictures of a video. With `framing` they are scaled to fit it; without,
 * they keep the video's size.
 */
export async function videoPictures(
  page: Page,
  path: string,
  count: number,
  framing?: Framing,
  first = count,
): Promise<Buffer[]> {
  const urls = await page.evaluate(
    async ([source, count, first, framing, bits, bitPixels]) => {
      const video = Object.assign(document.createElement('video'), { src: source, muted: true });
      await new Promise((onloadeddata, onerror) => Object.assign(video, { onloadeddata, onerror }));
      const { width, height, mirrored } = framing ?? { width: video.videoWidth, height: video.videoHeight };
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      const scale = Math.min(width / video.videoWidth, height / video.videoHeight);
      const urls = [];
      for (let index = 0; index < first; index++) {
        await new Promise((onseeked) =>
          Object.assign(video, { onseeked, currentTime: ((index + 0.5) * video.duration) / count }),
        );
        context.setTransform(mirrored ? -scale : scale, 0, 0, scale, width / 2, height / 2);
        context.drawImage(video, -video.videoWidth / 2, -video.videoHeight / 2);
        context.resetTransform();
        for (let bit = 0; bit < bits; bit++) {
          context.fillStyle = (index >> bit) & 1 ? 'white' : 'black';
          context.fillRect(bit * bitPixels, 0, bitPixels, bitPixels);
        }
        urls.push(canvas.toDataURL('image/jpeg', 0.95));
      }
      return urls;
    },
    [dataUrl(path, 'video/mp4'), count, first, framing, BITS, BIT_PIXELS] as const,
  );
  return urls.map(toBuffer);
}
