import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { serveSite } from '../support/app.ts';

// Playwright drives only its own build of Firefox.
it('opens the camera, names the demo’s hand and reads files in an installed Firefox', async () => {
  const site = await serveSite();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    // Headless, it has no WebGL.
    headless: false,
    executablePath: execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], {
      encoding: 'utf8',
    }).trim(),
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
    },
  });
  onTestFinished(() => browser.close().finally(site.stop));
  const page = await browser.newPage();
  const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
  const expectShapes = (selector: string) =>
    expect.poll(
      () => page.$$eval(selector, (items) => items.map((item) => item.getAttribute('data-handshape'))),
      { timeout: 60_000 },
    );

  await page.goto(site.url);
  await press('Start camera');
  await page.waitForSelector('::-p-text(Hold up a hand)', { timeout: 60_000 });
  await press('Stop camera');
  await press('Try without a camera');
  await expectShapes('.names li:first-child').toEqual(['l']);

  await page.goto(`${site.url}?screen=files`);
  await (await page.waitForSelector('input'))!.uploadFile(
    ...['v.heic', 'variable-rate-no-duration.webm'].map((name) => resolve('test/fixtures', name)),
  );
  await expectShapes('.names li:first-child, .timeline li').toEqual(['v', 'v', 'y']);
});
