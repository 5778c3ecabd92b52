import { resolve } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import type { Footage } from '../formats/footage.ts';
import { InputError } from '../formats/input-error.ts';
import type { HeadlessApi, TrackRequest } from '../headless/page.ts';
import { BROWSER_ARGS, installedBrowser } from './browser.ts';
import { serveSite } from './site.ts';

declare const handshape: HeadlessApi;

/** The app's own tracker, in an installed Chrome or Chromium. Files are read in place, and go nowhere else. */
export class Headless {
  static async open(): Promise<Headless> {
    const executablePath = installedBrowser();
    if (!executablePath)
      throw new InputError(
        'Photos and videos need Chrome or Chromium. Install one, or set CHROME_PATH to it.',
      );
    const { url, server } = await serveSite(0, '127.0.0.1');
    server.unref();
    const browser = await chromium.launch({ executablePath, args: BROWSER_ARGS }).catch((cause: Error) => {
      throw new InputError(`${executablePath} did not start (${cause.message.split('\n')[0]})`, { cause });
    });
    const page = await browser.newPage();
    await page.goto(`${url}headless.html`);
    return new Headless(browser, page, url);
  }

  private constructor(
    readonly browser: Browser,
    readonly page: Page,
    readonly siteUrl: string,
  ) {}

  /** The footage stays in the browser, and can be read until the next call. */
  async track(path: string, options: Omit<TrackRequest, 'name'> = {}): Promise<Footage> {
    const fail = (cause: Error): never => {
      throw new InputError(`${path}: the browser failed (${cause.message.split('\n')[0]})`, { cause });
    };
    await this.page.setInputFiles('input', resolve(path)).catch(fail);
    const outcome = await this.page
      .evaluate((request) => handshape.track(request), { ...options, name: path })
      .catch(fail);
    if ('fault' in outcome) throw new InputError(outcome.fault);

    const read = (range: [number, number]): Promise<ArrayBuffer> =>
      this.page
        .evaluate((range) => handshape.records(...range), range)
        .then((bytes) => bytes.slice().buffer, fail);
    const { kind, aspect, size } = outcome;
    return { kind, aspect, records: { size, slice: (...range) => ({ arrayBuffer: () => read(range) }) } };
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
