import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { launch, press, serveSite } from './app.ts';

/** Opens the app in a browser of its own. The test fails on any uncaught error, or request to another origin. */
export async function visit(
  camera: string,
  query = '',
  options: Parameters<typeof launch>[1] & { init?: string } = {},
) {
  const { init, ...context } = options;
  const [site, browser] = [await serveSite(), await launch(camera, context)];
  const faults: unknown[] = [];
  browser.on('weberror', (error) => faults.push(error.error()));
  browser.on(
    'request',
    (request) =>
      request.url().replace('blob:', '').startsWith(new URL(site.url).origin) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    site.stop();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage();
  if (init) await page.addInitScript(init);
  await page.goto(site.url + query);
  return { page, site };
}

export const shows = (page: Page, text: string | RegExp) =>
  page.getByText(text).first().waitFor({ timeout: 90_000 });

/** Presses a button that saves a file, and returns where the file now is. */
export async function saved(page: Page, button: string, inScratch: (name: string) => string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  await download.saveAs(inScratch(download.suggestedFilename()));
  return inScratch(download.suggestedFilename());
}

export async function pick(page: Page, button: string, files: Parameters<Page['setInputFiles']>[1]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(files);
}

export const textFile = (name: string, content: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});
