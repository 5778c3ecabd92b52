import { InputError } from '../formats/input-error.ts';
import { checkPixels } from './pixel-limit.ts';

const MOST_MEGABYTES = 250;

/** The tracker shrinks each hand to 224 pixels, so more than this on the longer side adds nothing. */
const LONGER_SIDE = 1600;

/** What shows through a transparent picture. */
const BACKDROP = 'white';

/** By its first bytes, since a file's name and type are often missing or wrong. */
async function isHeic(file: File): Promise<boolean> {
  return /^ftyp.*(hei[cxms]|hev[cx])/s.test(await file.slice(4, 40).text());
}

/** Reads only the header. Undefined when the browser does not know the format. */
async function header(file: File): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const { type } = (await new Promise<Event | string>(
    (settle) => (image.onload = image.onerror = settle),
  )) as Event;
  URL.revokeObjectURL(image.src);
  return type === 'load' ? image : undefined;
}

async function decode(file: File): Promise<ImageBitmap | undefined> {
  const image = await header(file);
  if (!image && !(await isHeic(file))) return undefined;
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new InputError(`${file.name}: a photo may have at most ${MOST_MEGABYTES} MB`);
  if (image) checkPixels(file.name, image.naturalWidth, image.naturalHeight);
  const source = image ? file : await (await import('./heic.ts')).decodeHeic(file);
  return createImageBitmap(source).catch((cause: unknown) => {
    throw new InputError(`${file.name}: the photo is damaged or cut short`, { cause });
  });
}

/** Upright, opaque and of a workable size. Undefined when the file is no photo. */
export async function openPhoto(file: File): Promise<OffscreenCanvas | undefined> {
  const bitmap = await decode(file);
  if (!bitmap) return undefined;
  const scale = Math.min(1, LONGER_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(scale * bitmap.width), Math.ceil(scale * bitmap.height));
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: BACKDROP,
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}
