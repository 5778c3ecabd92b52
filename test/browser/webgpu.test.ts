import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MODEL_NAMES } from '../../src/recognizer/choices.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import {
  expectTop,
  choose,
  detail,
  LANDSCAPE,
  launch,
  sceneOf,
  serveSite,
  showToCamera,
} from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';
import { expectParity, parityInputs } from '../support/parity.ts';

const camera = scratchFolder()('camera.mjpeg');

it('gives PyTorch’s answers on WebGPU, with each model', () =>
  withStudio(async ({ page }) => {
    const module = await page.evaluateHandle<any>(`import('/src/recognizer/session.ts')`);
    for (const name of MODEL_NAMES) {
      const { outputs, dispatches } = await module.evaluate(
        async ({ openSession }, [network, inputs]) => {
          let dispatches = 0;
          const { prototype } = (globalThis as any).GPUComputePassEncoder;
          const original = prototype.dispatchWorkgroups;
          prototype.dispatchWorkgroups = function (...args: unknown[]) {
            dispatches++;
            return original.apply(this, args);
          };
          const session = await openSession(
            Uint8Array.from(atob(network), (letter) => letter.charCodeAt(0)),
            'webgpu',
          );
          return { outputs: await session.run(inputs), dispatches };
        },
        [readFileSync(`models/${name}/model.onnx`, 'base64'), parityInputs(name)] as const,
      );
      expect(dispatches).toBeGreaterThan(20);
      expectParity(name, outputs);
    }
  }, '--enable-unsafe-webgpu'));

it('recognises a hand on WebGPU in the built app, and on WASM once the device is lost', async () => {
  const picture = await withStudio((studio) => studio.picture([sceneOf('v')], LANDSCAPE));
  const [site, browser] = [await serveSite(), await launch(camera, { args: ['--enable-unsafe-webgpu'] })];
  try {
    const page = await browser.newPage();
    // The app refuses an emulated adapter, which is all that a test machine may have.
    await page.addInitScript(
      `Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })`,
    );
    await page.goto(site.url);
    await choose(page, 'Back end', 'WebGPU');
    await showToCamera(page, camera, [picture]);
    await expectTop(page, 'v');
    await expect.poll(() => detail(page, 'Model runs on')).toBe('WebGPU');

    const loseDevice = `{
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function () { return this.destroy(), createCommandEncoder.call(this); };
    }`;
    for (const worker of page.workers()) await worker.evaluate(loseDevice);
    await expect.poll(() => detail(page, 'Model runs on')).toBe('WASM');
    await expectTop(page, 'v');
  } finally {
    await browser.close();
    site.stop();
  }
});
