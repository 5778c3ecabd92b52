import { readdirSync, readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mean, median } from '../../src/hand/statistics.ts';
import { expectTop, LANDSCAPE, launch, PORTRAIT, serveSite, showToCamera } from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';
import { dataPath, hasData } from '../support/data.ts';
import { BIT_PIXELS, BITS, photoPicture, videoPictures } from '../../tools/studio/footage.ts';

const camera = scratchFolder()('camera.mjpeg');
const FRAMINGS = { plain: LANDSCAPE, mirrored: { ...LANDSCAPE, mirrored: true }, portrait: PORTRAIT };
// This checks the way from camera to label. Accuracy over all shapes is measured by `handshape evaluate`.
const PHOTOGRAPHED = ['closed_b', 'f', 'l', 'w', 'y'];
const MOST_PIXELS_FROM_GOOGLE = 2;
const FRAMES_COMPARED = 125;

/** Runs in the page: pairs each picture's number, as it goes to a tracker, with the landmarks that come back. */
function listenToTrackers([bits, bitPixels]: readonly [number, number]) {
  const tracked: Record<number, number[]> = Object.assign(globalThis, { tracked: {} }).tracked;
  const context = new OffscreenCanvas(bits * bitPixels, bitPixels).getContext('2d', {
    willReadFrequently: true,
  })!;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message: any, transfer: any) {
    const [picture, request] = message.argumentList.map(({ value }: any) => value);
    // The tracker warms up on a smaller picture of its own.
    if (picture instanceof VideoFrame && picture.displayHeight > 640 && !request.ignored) {
      context.drawImage(picture, 0, 0);
      let number = 0;
      for (let bit = 0; bit < bits; bit++) {
        number |=
          Number(context.getImageData((bit + 0.5) * bitPixels, bitPixels / 2, 1, 1).data[0]! > 127) << bit;
      }
      this.addEventListener(
        'message',
        ({ data }) => data.value?.landmarks && (tracked[number] = [...data.value.landmarks]),
        { once: true },
      );
    }
    postMessage.call(this, message, transfer);
  };
}

describe.runIf(hasData)('real hands', () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  let browser: BrowserContext;
  let [page, darkroom] = [] as unknown as [Page, Page];

  beforeAll(async () => {
    [site, browser] = [await serveSite(), await launch(camera)];
    [darkroom, page] = [await browser.newPage(), await browser.newPage()];
    await page.goto(site.url);
  });
  afterAll(async () => {
    await browser.close();
    site.stop();
  });

  it.each(Object.entries(FRAMINGS))('names the shape in real photos: %s', async (_, framing) => {
    for (const id of PHOTOGRAPHED) {
      const [first] = readdirSync(dataPath('photos/val', id)).sort();
      await showToCamera(page, camera, [
        await photoPicture(darkroom, dataPath('photos/val', id, first!), framing),
      ]);
      await expectTop(page, id);
    }
  });

  it.each(Object.entries(FRAMINGS))('finds the thumbs-up at the end of a video: %s', async (_, framing) => {
    const pictures = await videoPictures(darkroom, dataPath('video/thumb-up.mp4'), 10, framing);
    await showToCamera(page, camera, [...pictures, ...Array(90).fill(pictures.at(-1))]);
    await expect.poll(() => page.locator('.headline.names h2').allTextContents()).toEqual(['A']);
  });

  it('tracks within 2 px of Google’s landmarks', async () => {
    const expected: number[][][] = JSON.parse(
      readFileSync(dataPath('video/fingerspelling.landmarks.json'), 'utf8'),
    );
    const pictures = await videoPictures(
      darkroom,
      dataPath('video/fingerspelling.mp4'),
      expected.length,
      undefined,
      FRAMES_COMPARED,
    );
    await page.addInitScript(listenToTrackers, [BITS, BIT_PIXELS] as const);
    await page.reload();
    // At a third of the speed, so that the hand moves no further between frames than in Google's run.
    await showToCamera(
      page,
      camera,
      pictures.flatMap((picture) => [picture, picture, picture]),
    );
    const tracked = () => page.evaluate<Record<number, number[]>>('tracked');
    await expect
      .poll(async () => Object.keys(await tracked()).length, { timeout: 120_000 })
      .toBeGreaterThan(FRAMES_COMPARED / 2);

    const [width, height] = await page
      .locator('video')
      .evaluate((video: HTMLVideoElement) => [video.videoWidth, video.videoHeight]);
    const errors = Object.entries(await tracked()).map(([number, found]) =>
      mean(
        expected[Number(number)]!.map(([x, y], joint) =>
          Math.hypot(found[3 * joint]! * width! - x!, found[3 * joint + 1]! * height! - y!),
        ),
      ),
    );
    console.log(
      `Median distance from Google's landmarks: ${median(errors).toFixed(2)} px over ${errors.length} frames`,
    );
    expect(median(errors)).toBeLessThan(MOST_PIXELS_FROM_GOOGLE);
  });
});
