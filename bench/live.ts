// Races the live path against Google's stock tracker, in one Chromium: npm run bench
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Meter } from '../src/benchmark/race.ts';
import { openFile } from '../src/cli/clip-files.ts';
import { Headless } from '../src/cli/headless.ts';
import { run } from '../src/cli/run.ts';
import type { HeadlessApi } from '../src/headless/page.ts';
import { browserPath } from '../tools/browser.ts';
import { DATA_FOLDER } from '../tools/data-folder.ts';
import { meterOf } from './meter.ts';
import { downloadSizes } from './sizes.ts';

declare const handshape: HeadlessApi;
declare const meter: Meter;

const USUAL_VIDEO = join(DATA_FOLDER, 'video', 'fingerspelling.mp4');

async function bench({ video, json }: { video?: string; json?: boolean }): Promise<void> {
  const path = video ?? (existsSync(USUAL_VIDEO) ? USUAL_VIDEO : undefined);
  if (path) await openFile(path);
  browserPath();
  const headless = await Headless.open();
  try {
    const { page, browser } = headless;
    await page.exposeFunction('meter', await meterOf(browser));
    if (path) await page.setInputFiles('input', path);
    const result = {
      hardware: `${cpus().length} x ${cpus()[0]!.model}, Chromium ${browser.version()}`,
      footage: path ? 'video' : 'rendered',
      ...(await page.evaluate(() => handshape.benchmark(meter))),
      ...downloadSizes(),
    };
    const text = JSON.stringify(result, (_, value: unknown) =>
      typeof value === 'number' ? Number(value.toFixed(3)) : value,
    );
    if (json) console.log(text);
    else console.dir(JSON.parse(text), { depth: null });
  } finally {
    await headless.close();
  }
}

await run(
  new Command('npm run bench --')
    .option(
      '--video <file>',
      "a video of one moving hand; by default the data folder's, or else a rendered hand",
    )
    .option('--json', 'print one JSON object')
    .action(bench),
);
