import { writeFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { Scene } from '../../src/avatar/scene.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import {
  choose,
  detail,
  expectTop,
  headline,
  LANDSCAPE,
  launch,
  PORTRAIT,
  press,
  ranking,
  sceneOf,
  serveSite,
  showToCamera,
} from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';

const camera = scratchFolder()('camera.mjpeg');
const SHAPES = ['5', 'v', 'l', 'y', '1'] as const;

const lowLeftHand = sceneOf('5', { leftHanded: true, fieldOfView: 520, offset: [-170, -120] });
const SCENES: Record<string, Scene[]> = {
  ...Object.fromEntries(SHAPES.map((id) => [id, [sceneOf(id)]])),
  ...Object.fromEntries(
    SHAPES.map((id) => [`left ${id}`, [sceneOf(id, { leftHanded: true, skin: '#96603f' })]]),
  ),
  ...Object.fromEntries(SHAPES.map((id) => [`portrait ${id}`, [sceneOf(id)]])),
  empty: [sceneOf('5', { offset: [2000, 0] })],
  'cut off': [sceneOf('5', { offset: [0, 112] })],
  'other hand': [lowLeftHand],
  both: [lowLeftHand, sceneOf('l', { fieldOfView: 520, offset: [-170, 110], background: undefined })],
};

const pictures: Record<string, Buffer> = {};
let site: Awaited<ReturnType<typeof serveSite>>;
let browser: BrowserContext;
let page: Page;
const requests: string[] = [];
const errors: Error[] = [];

const show = (...names: string[]) =>
  showToCamera(
    page,
    camera,
    names.map((name) => pictures[name]!),
  );
const times = (count: number, name: string): string[] => Array(count).fill(name);

beforeAll(async () => {
  await withStudio(async (studio) => {
    for (const [name, scenes] of Object.entries(SCENES)) {
      pictures[name] = await studio.picture(scenes, name.startsWith('portrait') ? PORTRAIT : LANDSCAPE);
    }
  });
  writeFileSync(camera, pictures['empty']!);
  site = await serveSite();
  browser = await launch(camera, { args: ['--enable-unsafe-webgpu'] });
  browser.on('request', (request) => requests.push(request.url()));
});

beforeEach(async () => {
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(site.url);
});

afterEach(async () => {
  await page.evaluate(() => localStorage.clear());
  await page.close();
  expect(errors.splice(0)).toEqual([]);
  expect(requests.splice(0).filter((url) => !url.startsWith(site.url) && !url.startsWith('blob:'))).toEqual(
    [],
  );
});

afterAll(async () => {
  await browser.close();
  site.stop();
});

describe('Live', () => {
  it.each(['', 'left ', 'portrait '])('names rendered %shands', async (kind) => {
    for (const id of SHAPES) {
      await show(`${kind}${id}`);
      await expectTop(page, id);
    }
    await expect.poll(() => headline(page)).toBe('1');
    await expect.poll(() => detail(page, 'Picture')).toBe(kind === 'portrait ' ? '480 × 640' : '640 × 480');
    await expect.poll(() => detail(page, 'Dominant hand')).toBe(kind === 'left ' ? 'left' : 'right');
  });

  it('follows a change of shape, and clears when the hand leaves', async () => {
    await show(...times(45, 'v'), ...times(45, 'y'), ...times(45, 'empty'));
    for (const words of ['V / 2', 'Y', 'Hold up a hand']) await expect.poll(() => headline(page)).toBe(words);
    expect(await ranking(page)).toEqual([]);
  });

  it('picks up the raised hand when the other entered first', async () => {
    await show(...times(90, 'other hand'), ...times(240, 'both'));
    await expectTop(page, '5');
    await expectTop(page, 'l');
    await choose(page, 'Dominant hand', 'Left');
    await expectTop(page, '5');
  });

  it('says how to help the camera', async () => {
    await show('cut off');
    await expect.poll(() => headline(page)).toBe('Move into the picture');
    await choose(page, 'Dominant hand', 'Left');
    await show('v');
    await expect.poll(() => headline(page)).toBe('Show your dominant hand');
  });

  it('applies settings at once, and remembers them', async () => {
    await show('y');
    await expect.poll(() => ranking(page)).toHaveLength(3);
    await press(page, 'Settings');
    await page.getByLabel('Handshapes listed').selectOption('5');
    await press(page, 'Done');
    await choose(page, 'Model', "The paper's");
    await expect.poll(() => detail(page, 'Model')).toBe("The paper's");

    await page.reload();
    await show('y');
    await expect.poll(() => ranking(page)).toHaveLength(5);
    await expect.poll(() => detail(page, 'Model')).toBe("The paper's");
  });

  it('falls back from an emulated WebGPU, says why, and downloads none of it', async () => {
    await choose(page, 'Back end', 'WebGPU');
    await show('l');
    await expectTop(page, 'l');
    await press(page, 'Settings');
    await page.getByText(/WebGPU.*WASM is in use instead/).waitFor();
    expect(requests.filter((url) => /asyncify|webgpu/.test(url))).toEqual([]);
  });

  it('runs the demo through the real tracker', async () => {
    await press(page, 'Try without a camera');
    for (const id of ['l', 'v']) await expectTop(page, id);
    expect(page.workers().length).toBeGreaterThanOrEqual(2);
  });

  it('replaces workers that have died', async () => {
    await show(...times(45, 'v'), ...times(45, 'y'));
    await expectTop(page, 'v');
    const before = page.workers();
    for (const worker of before)
      await worker.evaluate(() => void (self.postMessage = () => reportError(new Error('crash'))));
    await expect
      .poll(() => page.workers().filter((worker) => !before.includes(worker)).length)
      .toBeGreaterThanOrEqual(2);
    for (const id of ['y', 'v']) await expectTop(page, id);
    errors.length = 0;
  });

  it('lets neither the page nor a worker reach another origin', async () => {
    await show('v');
    const elsewhere = await serveSite();
    let reached = 0;
    elsewhere.intercept = () => ++reached < 0;
    const attempt = (url: string) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'blocked',
      );
    const outcomes = [await page.evaluate(attempt, elsewhere.url)];
    for (const worker of page.workers()) outcomes.push(await worker.evaluate(attempt, elsewhere.url));
    elsewhere.stop();
    expect(outcomes.length).toBeGreaterThanOrEqual(3);
    expect({ reached, outcomes: new Set(outcomes) }).toEqual({ reached: 0, outcomes: new Set(['blocked']) });
    requests.length = 0;
  });
});
