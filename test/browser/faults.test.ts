import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { withStudio } from '../../tools/studio/studio.ts';
import {
  detail,
  expectTop,
  headline,
  LANDSCAPE,
  open,
  PORTRAIT,
  press,
  ranking,
  sceneOf,
} from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';
import { shows, visit } from '../support/visit.ts';

const camera = scratchFolder()('camera.mjpeg');
const pictures: Record<string, string> = {};

beforeAll(() =>
  withStudio(async (studio) => {
    writeFileSync(camera, await studio.picture([sceneOf('v')], LANDSCAPE));
    for (const [id, size] of [
      ['v', LANDSCAPE],
      ['y', LANDSCAPE],
      ['l', PORTRAIT],
    ] as const)
      pictures[id] = (await studio.picture([sceneOf(id)], size)).toString('base64');
  }),
);

/** Cameras whose picture a test can change while they run. The rear one shows an L. */
const steerableCameras = () => `
  const pictures = ${JSON.stringify(pictures)};
  const canvas = document.createElement('canvas');
  let picture;
  window.tracks = [];
  window.show = async (id) => {
    picture = await createImageBitmap(new Blob([Uint8Array.from(atob(pictures[id]), (letter) => letter.charCodeAt(0))]));
    Object.assign(canvas, { width: picture.width, height: picture.height });
  };
  setInterval(() => picture && canvas.getContext('2d').drawImage(picture, 0, 0), 66);
  navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput', deviceId: 'rear', label: 'Rear' }];
  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    await show(video.deviceId ? 'l' : 'v');
    const stream = canvas.captureStream();
    tracks.push(Object.assign(stream.getTracks()[0], { getSettings: () => ({ facingMode: video.deviceId ? 'environment' : 'user' }) }));
    return stream;
  };`;

const show = (page: Page, id: string) => page.evaluate(`show('${id}')`);
const cameraLights = (page: Page) => page.evaluate(`tracks.map(({ readyState }) => readyState)`);

async function live() {
  const { page, site } = await visit(camera, '', { init: steerableCameras() });
  await press(page, 'Start camera');
  await expectTop(page, 'v');
  return { page, site };
}

describe('the camera', () => {
  it('may be turned and switched, and is off on a screen that does not need it', async () => {
    const { page } = await live();
    await show(page, 'l');
    await expectTop(page, 'l');
    await expect.poll(() => detail(page, 'Picture')).toBe('480 × 640');
    await show(page, 'y');
    await expectTop(page, 'y');

    await press(page, 'Settings');
    await page.getByRole('combobox', { name: 'Camera' }).selectOption('Rear');
    await press(page, 'Done');
    await expectTop(page, 'l');
    expect(await page.locator('.picture.mirrored').count()).toBe(0);
    expect(await cameraLights(page)).toEqual(['ended', 'live']);

    await open(page, 'Files');
    await expect.poll(() => cameraLights(page)).toEqual(['ended', 'ended']);
  });

  it('says so when its permission is withdrawn', async () => {
    const { page, site } = await visit(camera, '', {
      permissions: ['camera'],
      ignoreDefaultArgs: ['--use-fake-ui-for-media-stream'],
    });
    await press(page, 'Start camera');
    await expectTop(page, 'v');
    const session = await page.context().newCDPSession(page);
    await session.send('Browser.setPermission', {
      origin: new URL(site.url).origin,
      permission: { name: 'camera' },
      setting: 'denied',
    });
    await page.getByRole('alert').getByText('permission was withdrawn').waitFor();
    expect(await ranking(page)).toEqual([]);
  });
});

describe('the tracker', () => {
  it('recovers from a lost WebGL context, and shows no stale label while a worker hangs', async () => {
    const { page } = await live();
    const inWorkers = (script: string) =>
      Promise.all(page.workers().map((worker) => worker.evaluate(script).catch(() => {})));
    await inWorkers(`{
      const { isContextLost } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.isContextLost = function () {
        this.getExtension('WEBGL_lose_context')?.loseContext();
        return (this.isContextLost = isContextLost).call(this);
      };
    }`);
    const before = page.workers();
    await expect.poll(() => page.workers().some((worker) => !before.includes(worker))).toBe(true);
    await show(page, 'y');
    await expectTop(page, 'y');

    await inWorkers('self.postMessage = () => {}; 0');
    await expect.poll(() => headline(page)).toBe('The picture has frozen');
    expect(await ranking(page)).toEqual([]);
    await show(page, 'v');
    await expectTop(page, 'v');
  });

  const realAdapter = `{
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) { return name === 0x9246 ? 'Test GPU' : getParameter.call(this, name); };
    localStorage['handshape.delegate'] ??= '{"adapter":"Test GPU","delegate":"GPU"}';
  }`;

  it('uses the GPU that won its trial, and gives it up when it finds no hand', async () => {
    const { page } = await visit(camera, '', { init: realAdapter, serviceWorkers: 'block' });
    await press(page, 'Start camera');
    await expect.poll(() => detail(page, 'Tracker runs on'), { timeout: 120_000 }).toBe('WebGL');

    await page.route('**/check-hand*', (route) => route.fulfill({ body: 'no hand' }));
    await page.reload();
    await press(page, 'Start camera');
    await expect.poll(() => detail(page, 'Tracker runs on')).toBe('WASM');
    expect(await page.evaluate(`JSON.parse(localStorage['handshape.delegate']).delegate`)).toBe('CPU');
  });
});

describe('the offline copy', () => {
  it('mends a model that was corrupted in the cache', async () => {
    const { page, site } = await visit(camera, '?screen=more');
    await shows(page, 'Ready offline');
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]!);
      for (const request of (await cache.keys()).filter(({ url }) => url.endsWith('.onnx'))) {
        const bytes = new Uint8Array(await (await cache.match(request))!.arrayBuffer());
        await cache.put(request, new Response(bytes.fill(127, 100_000, bytes.length - 100_000)));
      }
    });
    await open(page, 'Live');
    await press(page, 'Start camera');
    await expectTop(page, 'v');

    site.stop();
    await page.reload();
    await press(page, 'Start camera');
    await expectTop(page, 'v');
  });
});
