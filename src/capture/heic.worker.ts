import { expose, transfer } from 'comlink';
import createLibheif from 'libheif-js/libheif-wasm/libheif.js';
import type { PictureSize } from '../hand/framing.ts';
import { bytesOf } from '../offline/download.ts';

/** The package types only its C interface. */
interface HeifImage {
  is_primary(): boolean;
  get_width(): number;
  get_height(): number;
  display(into: ImageData, done: (result: ImageData | null) => void): void;
}
type Libheif = { HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] } };

let image: HeifImage | undefined;

const api = {
  async open(decoder: Blob, file: Blob): Promise<void> {
    const { HeifDecoder } = createLibheif({
      wasmBinary: await bytesOf(decoder),
    }) as unknown as Libheif;
    const images = new HeifDecoder().decode(await bytesOf(file));
    image = images.find((candidate) => candidate.is_primary()) ?? images[0];
  },

  /** Undefined when the file holds no picture. */
  size: (): PictureSize | undefined => image && { width: image.get_width(), height: image.get_height() },

  async pixels(): Promise<ImageData | null> {
    const { width, height } = api.size()!;
    const pixels = await new Promise<ImageData | null>((done) =>
      image!.display(new ImageData(width, height), done),
    );
    return pixels && transfer(pixels, [pixels.data.buffer]);
  },
};

export type HeicApi = typeof api;
expose(api);
