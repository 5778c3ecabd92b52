import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SITE_FOLDER } from '../../src/cli/site.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import {
  choose,
  detail,
  expectTop,
  LANDSCAPE,
  launch,
  press,
  ranking,
  sceneOf,
  serveSite,
} from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';

const inScratch = scratchFolder();
const camera = inScratch('camera.mjpeg');

beforeAll(() =>
  withStudio(async (studio) => writeFileSync(camera, await studio.picture([sceneOf('y')], LANDSCAPE))),
);

async function visit(url: string, profile?: string) {
  const browser = await launch(camera, { profile });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

async function host() {
  const site = await serveSite();
  onTestFinished(() => site.stop());
  return site;
}

const expectStatus = (page: Page, words: string) =>
  expect.poll(() => page.locator('.offline').textContent()).toBe(words);

const evictTracker = (page: Page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]!);
    return cache.delete((await cache.keys()).find(({ url }) => url.endsWith('.task'))!);
  });

describe('offline', () => {
  it('starts cold with the server stopped, through to a recognised hand, both models and the demo', async () => {
    const site = await host();
    const first = await visit(site.url, inScratch('profile'));
    await expectStatus(first, 'Ready offline');
    const { installabilityErrors } = await (
      await first.context().newCDPSession(first)
    ).send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    await first.context().close();
    site.stop();

    const page = await visit(`${site.url}?from=home-screen`, inScratch('profile'));
    await expectStatus(page, 'Ready offline');
    await press(page, 'Start camera');
    await expectTop(page, 'y');
    await choose(page, 'Model', "The paper's");
    await expect.poll(() => detail(page, 'Model')).toBe("The paper's");
    await expect.poll(() => detail(page, 'Dominant hand')).toBe('right');
    await choose(page, 'Model', 'Default');
    await press(page, 'Stop camera');
    await press(page, 'Try without a camera');
    await expect.poll(() => ranking(page)).toHaveLength(3);
  });

  it('refills an evicted cache, and admits it when it cannot', async () => {
    const site = await host();
    const page = await visit(site.url);
    await expectStatus(page, 'Ready offline');
    expect(await evictTracker(page)).toBe(true);
    await page.reload();
    await expectStatus(page, 'Ready offline');

    site.stop();
    expect(await evictTracker(page)).toBe(true);
    await page.reload();
    await expectStatus(page, 'Online only');
  });

  it('is not ready after a download that was cut short, and recovers', async () => {
    const site = await host();
    site.intercept = (request, response) => {
      if (!request.url!.endsWith('.task')) return false;
      response.writeHead(200, { 'content-length': 7e6 }).write(Buffer.alloc(1e6), () => response.destroy());
      return true;
    };
    const page = await visit(site.url);
    await expectStatus(page, 'Online only');
    await press(page, 'Start camera');
    await page.getByRole('alert').getByText('The download did not finish').waitFor();

    site.intercept = () => false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await press(page, 'Try again');
    await expectTop(page, 'y');
    await expectStatus(page, 'Ready offline');
  });

  it('offers an update during a lesson, takes it only when asked, and keeps the progress', async () => {
    const site = await host();
    const page = await visit(`${site.url}?screen=practice&shapes=y,v`);
    await expectStatus(page, 'Ready offline');
    await page.reload();
    await press(page, 'Start camera');
    await page.getByRole('heading', { name: 'V / 2' }).waitFor({ timeout: 60_000 });

    const built = (name: string) => readFileSync(join(SITE_FOLDER, name), 'utf8');
    const release: Record<string, [string, string]> = {
      'service-worker.js': [
        'text/javascript',
        built('service-worker.js').replaceAll('"revision":"', '"revision":"2'),
      ],
      'index.html': ['text/html', built('index.html').replace('<body>', '<body id="new">')],
    };
    site.intercept = (request, response) => {
      const file = release[request.url!.split('/').at(-1)!];
      if (file) response.writeHead(200, { 'content-type': file[0] }).end(file[1]);
      return file !== undefined;
    };
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.getByText('A new version is ready.').waitFor();
    expect(await page.getByRole('button', { name: 'Stop camera' }).isVisible()).toBe(true);
    expect(await page.locator('#new').count()).toBe(0);
    await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
    expect(await page.locator('#new').count()).toBe(1);
    await expectStatus(page, 'Ready offline');
    await page.goto(`${site.url}?screen=progress`);
    await expect
      .poll(() => page.getByRole('list', { name: 'Mastery' }).locator('b').allTextContents())
      .toEqual(['Y']);
  });
});
