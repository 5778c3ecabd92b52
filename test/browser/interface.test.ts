import { writeFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { withStudio } from '../../tools/studio/studio.ts';
import {
  expectAccessible,
  expectTop,
  headline,
  LANDSCAPE,
  launch,
  press,
  ranking,
  sceneOf,
  serveSite,
} from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';

const camera = scratchFolder()('camera.mjpeg');
let site: Awaited<ReturnType<typeof serveSite>>;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  await withStudio(async (studio) =>
    writeFileSync(camera, await studio.picture([sceneOf('ily')], LANDSCAPE)),
  );
  site = await serveSite();
  browser = await launch(camera, {
    args: ['--host-resolver-rules=MAP insecure.test 127.0.0.1', '--no-proxy-server'],
  });
});
beforeEach(async () => void (page = await browser.newPage()));
afterEach(() => page.close());
afterAll(async () => {
  await browser.close();
  site.stop();
});

const alertText = () => page.getByRole('alert').textContent();

async function startCamera(url = site.url) {
  await page.goto(url);
  await press(page, 'Start camera');
}

describe('accessibility', () => {
  it('is clean by axe, and fits, before, during and in the settings', async () => {
    await page.goto(site.url);
    await expectAccessible(page);
    await press(page, 'Start camera');
    await expectTop(page, 'ily');
    await page.getByText('Details').click();
    await expectAccessible(page);
    await press(page, 'Settings');
    await expectAccessible(page);
  });

  it('works by keyboard, keeps the focus, and announces the shape', async () => {
    await page.goto(site.url);
    const focused = () => page.evaluate(() => document.activeElement!.textContent!.trim());
    for (let step = 0; step < 12 && (await focused()) !== 'Start camera'; step++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByRole('status').getByText('I love you').waitFor();
    expect(await focused()).toBe('Stop camera');
    await page.keyboard.press('Enter');
    await expect.poll(focused).toBe('Start camera');
  });
});

describe('camera faults', () => {
  it.each([
    ['NotAllowedError', 'The camera is blocked'],
    ['NotFoundError', 'No camera was found'],
    ['NotReadableError', 'The camera is busy'],
  ])('explains %s', async (name, words) => {
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await startCamera();
    expect(await alertText()).toContain(words);
  });

  it('explains an insecure origin', async () => {
    await startCamera(site.url.replace('localhost', 'insecure.test'));
    expect(await alertText()).toContain('https://');
  });

  it('explains missing WebGL', async () => {
    await page.addInitScript(() => (OffscreenCanvas.prototype.getContext = () => null));
    await startCamera();
    expect(await alertText()).toContain('needs WebGL');
  });

  it('uses the front camera when the remembered one has gone', async () => {
    await page.addInitScript(() =>
      localStorage.setItem('handshape.settings', '{"cameraId":"gone","listed":"x"}'),
    );
    await startCamera();
    await expect.poll(() => ranking(page)).toHaveLength(3);
  });

  it('shows no stale label when the picture freezes or the camera is unplugged', async () => {
    await startCamera();
    await expectTop(page, 'ily');
    await page.locator('video').evaluate((video: HTMLVideoElement) => video.pause());
    await expect.poll(() => headline(page)).toBe('The picture has frozen');
    expect(await ranking(page)).toEqual([]);

    await page.locator('video').evaluate((video: HTMLVideoElement) => {
      (video.srcObject as MediaStream).getTracks()[0]!.dispatchEvent(new Event('ended'));
    });
    expect(await alertText()).toContain('The camera stopped');
    await press(page, 'Try again');
    await expectTop(page, 'ily');
  });

  it('releases the camera while the page is hidden', async () => {
    await startCamera();
    await expectTop(page, 'ily');
    const track = await page
      .locator('video')
      .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]!);
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await setHidden(true);
    expect(await track.evaluate(({ readyState }) => readyState)).toBe('ended');
    await setHidden(false);
    await expectTop(page, 'ily');
  });
});

describe('as an app', () => {
  it('keeps the screen awake only while the camera is on', async () => {
    await page.addInitScript(`window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- })`);
    await startCamera();
    await expect.poll(() => page.evaluate('locks')).toBe(1);
    await press(page, 'Stop camera');
    expect(await page.evaluate('locks')).toBe(0);
  });

  it('offers the browser’s install prompt, and instructions on iOS', async () => {
    // Chromium's own offer would open a dialog that a test cannot see.
    await page.addInitScript(
      `addEventListener('beforeinstallprompt', (event) => event.isTrusted && event.stopImmediatePropagation())`,
    );
    await page.goto(site.url);
    await page.evaluate(
      `dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) }))`,
    );
    await press(page, 'Install');
    expect(await page.evaluate('window.prompted')).toBe(true);

    await page.addInitScript(
      `Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })`,
    );
    await page.reload();
    await press(page, 'Install');
    expect(await page.getByText('Add to Home Screen').isVisible()).toBe(true);
  });
});
