import { InputError } from '../formats/input-error.ts';

/** The largest phone cameras have 200 megapixels. */
const MOST_MEGAPIXELS = 250;

export function checkPixels(name: string, width: number, height: number): void {
  const megapixels = (width * height) / 1e6;
  if (megapixels > MOST_MEGAPIXELS)
    throw new InputError(
      `${name}: it has ${Math.round(megapixels)} megapixels, and the limit is ${MOST_MEGAPIXELS}`,
    );
}
