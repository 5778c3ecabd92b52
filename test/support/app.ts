import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import sirv from 'sirv';
import { expect } from 'vitest';
import type { Scene } from '../../src/avatar/scene.ts';
import { SITE_FOLDER } from '../../src/cli/site.ts';
import type { HandshapeId } from '../../src/inventory/handshapes.ts';
import { REFERENCES } from '../../src/inventory/references.ts';
import { launchOptions } from '../../tools/browser.ts';
import { FRONT } from './hands.ts';

export const LANDSCAPE = { width: 640, height: 480 };
export const PORTRAIT = { width: 480, height: 640 };

export const sceneOf = (id: HandshapeId, more: Partial<Scene> = {}): Scene => ({
  pose: REFERENCES[id].pose,
  view: FRONT,
  background: '#c9d3d6',
  ...more,
});

/** Returns true when it has answered the request itself. */
type Interceptor = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Serves the production build under a sub-path, as GitHub Pages does, with no headers of its own. */
export async function serveSite(folder = SITE_FOLDER) {
  const files = sirv(folder, { dev: true });
  const site = {
    url: '',
    intercept: (() => false) as Interceptor,
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    if (site.intercept(request, response)) return;
    if (!request.url!.startsWith('/some/path/')) return void response.writeHead(404).end();
    files(Object.assign(request, { url: request.url!.slice('/some/path'.length) }), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://localhost:${(server.address() as AddressInfo).port}/some/path/`;
  return site;
}

/** Chromium whose camera plays the JPEGs in `cameraPath`, with a profile that outlives it if one is given. */
export async function launch(
  cameraPath: string,
  options: BrowserContextOptions & { profile?: string; args?: string[]; ignoreDefaultArgs?: string[] } = {},
) {
  const { profile = '', args = [], ...context } = options;
  const camera = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${cameraPath}`,
  ];
  return chromium.launchPersistentContext(profile, { ...launchOptions(...camera, ...args), ...context });
}

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();

export const headline = (page: Page) => page.locator('.headline h2').textContent();

export const ranking = (page: Page) =>
  page
    .getByRole('list', { name: 'Top handshapes' })
    .getByRole('listitem')
    .evaluateAll((items) => items.map((item) => item.dataset['handshape']));

export const expectTop = (page: Page, id: string) =>
  expect.poll(async () => (await ranking(page))[0]).toBe(id);

/** Chromium reads the camera's file each time the camera is opened. */
export async function showToCamera(page: Page, cameraPath: string, pictures: Buffer[]) {
  if (await page.getByRole('button', { name: 'Stop camera' }).isVisible()) await press(page, 'Stop camera');
  writeFileSync(cameraPath, Buffer.concat(pictures));
  await press(page, 'Start camera');
  await page.locator('hs-stage:has(.stop):not(:has(.notice))').waitFor({ timeout: 60_000 });
}

export async function choose(page: Page, group: string, option: string) {
  await press(page, 'Settings');
  await page.getByRole('group', { name: group }).getByRole('radio', { name: option }).check();
  await press(page, 'Done');
}

export const detail = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`).textContent();

export const open = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();

export async function expectAccessible(page: Page) {
  for (const [colorScheme, width, height] of [
    ['light', 360, 640],
    ['dark', 1280, 800],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
