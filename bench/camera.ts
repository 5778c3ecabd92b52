// The production app in Chromium, with a video for its camera.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { serveSite } from '../src/cli/site.ts';
import { launchOptions } from '../tools/browser.ts';
import { DATA_FOLDER } from '../tools/data-folder.ts';
import { videoPictures } from '../tools/studio/footage.ts';

export interface App {
  browser: Browser;
  page: Page;
  url: string;
  /** Sets what the camera plays when it is next opened: a video's frames, in the order that `arrange` gives. */
  film(video: string, frames: number, arrange?: (pictures: Buffer[]) => Buffer[]): Promise<void>;
}

export async function withApp<T>(work: (app: App) => Promise<T>, ...args: string[]): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'handshape-'));
  const camera = join(folder, 'camera.mjpeg');
  writeFileSync(camera, readFileSync(join(DATA_FOLDER, 'video', 'two-hands.jpg')));
  const { url, server } = await serveSite(0, '127.0.0.1');
  const fakes = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${camera}`,
  ];
  const browser = await chromium.launch(launchOptions(...fakes, ...args));
  try {
    const context = await browser.newContext();
    const [darkroom, page] = [await context.newPage(), await context.newPage()];
    await page.goto(url);
    await page.getByText('Ready offline').waitFor();
    return await work({
      browser,
      page,
      url,
      async film(video, frames, arrange = (pictures) => pictures) {
        const pictures = await videoPictures(darkroom, join(DATA_FOLDER, 'video', video), frames, {
          width: 640,
          height: 480,
        });
        writeFileSync(camera, Buffer.concat(arrange(pictures)));
      },
    });
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

export const repeated = (picture: Buffer, frames: number): Buffer[] => Array<Buffer>(frames).fill(picture);
