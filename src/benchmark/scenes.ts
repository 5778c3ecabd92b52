// The pictures that the benchmark shows to each tracker.
import { drawHand } from '../avatar/avatar.ts';
import { demoScene } from '../capture/demo.ts';
import type { Box } from '../hand/landmarks.ts';
import { Random } from '../hand/random.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { REFERENCES } from '../inventory/references.ts';

export const SIZE = { width: 640, height: 480 };
export const CAMERA_STEP_MS = 1000 / 30;

/** A picture at the time at which a camera would have given it. */
export interface Still {
  bitmap: ImageBitmap;
  timeMs: number;
}

type Drawable = ImageBitmap | OffscreenCanvas | HTMLCanvasElement;

function compose(draw: (context: OffscreenCanvasRenderingContext2D) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const context = Object.assign(canvas.getContext('2d')!, { fillStyle: 'gray' });
  context.fillRect(0, 0, SIZE.width, SIZE.height);
  draw(context);
  return canvas.transferToImageBitmap();
}

/** In the middle of the picture, or beside its own mirror image. */
export function fitted(source: Drawable, copies: 1 | 2): ImageBitmap {
  const scale = Math.min(SIZE.width / copies / source.width, SIZE.height / source.height);
  const [width, height] = [scale * source.width, scale * source.height];
  return compose((context) => {
    for (const direction of [1, -1].slice(0, copies)) {
      context.setTransform(direction, 0, 0, 1, SIZE.width / 2, SIZE.height / 2);
      context.drawImage(source, copies === 1 ? -width / 2 : -width, -height / 2, width, height);
    }
  });
}

const renderCanvas = (): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width: 360, height: 480 });

/** The demo's hand, at four times its speed, for when there is no video. */
export async function* renderedFootage(frames: number): AsyncGenerator<{ source: Drawable; timeMs: number }> {
  const source = renderCanvas();
  for (let index = 0; index < frames; index++) {
    await drawHand(demoScene(4 * index * CAMERA_STEP_MS), source);
    yield { source, timeMs: index * CAMERA_STEP_MS };
  }
}

export async function renderedShape(id: HandshapeId): Promise<ImageBitmap> {
  const canvas = renderCanvas();
  await drawHand({ ...demoScene(0), pose: REFERENCES[id].pose }, canvas);
  return fitted(canvas, 1);
}

/** A sensor's noise, in levels out of 255. */
const NOISE = 3;
const LOOP_FRAMES = 12;

/** A loop of one picture with a camera's noise, swaying by up to `swayPixels`, and with `hidden` painted out. */
export function loopOf(picture: ImageBitmap, swayPixels: number, hidden?: Box): ImageBitmap[] {
  const random = new Random(0);
  const { width, height } = SIZE;
  return Array.from({ length: LOOP_FRAMES }, (_, index) =>
    compose((context) => {
      const angle = (2 * Math.PI * index) / LOOP_FRAMES;
      context.translate(swayPixels * Math.cos(angle), swayPixels * Math.sin(angle));
      context.drawImage(picture, 0, 0);
      if (hidden)
        context.fillRect(
          hidden.left * width,
          hidden.top * height,
          (hidden.right - hidden.left) * width,
          (hidden.bottom - hidden.top) * height,
        );
      const pixels = context.getImageData(0, 0, width, height);
      for (let red = 0; red < pixels.data.length; red += 4) {
        const noise = random.normal(NOISE);
        for (let channel = red; channel < red + 3; channel++) pixels.data[channel]! += noise;
      }
      context.putImageData(pixels, 0, 0);
    }),
  );
}
