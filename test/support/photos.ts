import type { Page } from 'playwright-core';

/** The transform that stores an upright picture so that each EXIF orientation, from 1, shows it upright. */
// prettier-ignore
const STORED_AS = [[1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1], [0, 1, 1, 0], [0, -1, 1, 0], [0, -1, -1, 0], [0, 1, -1, 0]];

interface Change {
  matrix?: number[];
  scale?: number;
  filter?: string;
  /** The share of each side that is kept. */
  kept?: [number, number];
}

export async function redrawn(page: Page, picture: Buffer, change: Change) {
  const bytes = await page.evaluate(
    async ([source, { matrix = [1, 0, 0, 1], scale = 1, filter = 'none', kept = [1, 1] }]) => {
      const photo = await createImageBitmap(new Blob([source as Uint8Array<ArrayBuffer>]));
      const sides = [kept[0] * scale * photo.width, kept[1] * scale * photo.height];
      const [width, height] = matrix[0] === 0 ? sides.reverse() : sides;
      const canvas = new OffscreenCanvas(width!, height!);
      const context = Object.assign(canvas.getContext('2d')!, { filter });
      context.setTransform(new DOMMatrix([...matrix.map((value) => value * scale), width! / 2, height! / 2]));
      context.drawImage(photo, -photo.width / 2, -photo.height / 2);
      return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg' })).arrayBuffer());
    },
    [new Uint8Array(picture), change] as const,
  );
  return Buffer.from(bytes);
}

export async function withOrientation(page: Page, picture: Buffer, orientation: number) {
  const jpeg = await redrawn(page, picture, { matrix: STORED_AS[orientation - 1] });
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${orientation.toString().padStart(2, '0')}000000000000`,
    'hex',
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** A JPEG whose header claims this size. */
export function claimingSize(jpeg: Buffer, side: number) {
  const copy = Buffer.from(jpeg);
  const frame = copy.indexOf(Buffer.from('ffc0', 'hex'));
  for (const offset of [5, 7]) copy.writeUInt16BE(side, frame + offset);
  return copy;
}
