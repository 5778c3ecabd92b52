import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { createServer } from 'vite';
import type { Size } from '../../src/avatar/renderer.ts';
import type { Scene } from '../../src/avatar/scene.ts';
import { launchOptions } from '../browser.ts';
import { sizedAssets } from '../build/sized-assets.ts';
import { trackerModel } from '../build/tracker-model.ts';
import type * as StudioPage from './page.ts';

export interface Studio {
  /** The scenes, each drawn over the one before. */
  picture(scenes: Scene[], size: Size, format?: 'jpeg' | 'png' | 'webp'): Promise<Buffer>;
  /** What the real tracker reports for each scene; null where it finds no hand. */
  track(scenes: Scene[], size: Size): Promise<StudioPage.Tracked[]>;
  /** A page on a server that compiles the project's modules on request. */
  page: Page;
}

/** Lends Node a browser that renders the rigged hand and tracks it. */
export async function withStudio<T>(
  work: (studio: Studio) => Promise<T>,
  ...browserArgs: string[]
): Promise<T> {
  const server = await createServer({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    plugins: [trackerModel(), sizedAssets()],
    // Dependencies found late would reload the page in the middle of the work.
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    logLevel: 'error',
  });
  await server.listen();
  const browser = await chromium.launch(launchOptions(...browserArgs));
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls!.local[0]}tools/studio/index.html`);
    const module = await page.evaluateHandle<typeof StudioPage>(`import('/tools/studio/page.ts')`);
    return await work({
      page,
      track: (scenes, size) =>
        module.evaluate((studio, args) => studio.track(...args), [scenes, size] as const),
      async picture(scenes, size, format = 'jpeg') {
        const url = await module.evaluate((studio, args) => studio.picture(...args), [
          scenes,
          size,
          `image/${format}`,
        ] as const);
        return Buffer.from(await (await fetch(url)).arrayBuffer());
      },
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
