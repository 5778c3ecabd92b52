// Times the finished app from the outside, on small and large inputs: npm run bench:app
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { writeProgress } from '../src/formats/progress-file.ts';
import { median } from '../src/hand/statistics.ts';
import { TARGETS } from '../src/inventory/targets.ts';
import { DATA_FOLDER } from '../tools/data-folder.ts';
import { press, repeated, withApp, type App } from './camera.ts';

const STARTS = 5;
const LIVE_MS = 15_000;
const STEPS_A_DAY = 100;

/** By the page's own clock, from now until `condition` holds. */
const timeUntil = (page: Page, condition: string, action = ''): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    const startMs = performance.now();
    ${action};
    const timer = setInterval(() => (${condition}) && (clearInterval(timer), resolve(Math.round(performance.now() - startMs))), 10);
  })`);

const click = (text: string): string =>
  `[...document.querySelectorAll('a, button')].find((item) => item.textContent.trim().startsWith('${text}')).click()`;

async function live(app: App): Promise<Record<string, number>> {
  const { page } = app;
  await app.film('fingerspelling.mp4', 130, (pictures) =>
    pictures.slice(10).flatMap((picture) => repeated(picture, 3)),
  );
  const startMs = async (pauseMs: number): Promise<number> => {
    const times = [];
    for (let start = 0; start < STARTS; start++) {
      await page.reload();
      await page.waitForTimeout(pauseMs);
      times.push(await timeUntil(page, `document.querySelector('[data-handshape]')`, click('Start camera')));
    }
    return median(times);
  };
  const [atOnce, afterPause] = [await startMs(100), await startMs(2000)];
  await page.evaluate(
    `window.tasks = 0; new PerformanceObserver((list) => (tasks += list.getEntries().length)).observe({ type: 'longtask' })`,
  );
  await page.waitForTimeout(LIVE_MS);
  return {
    '"Start camera", pressed at once, to the first label, ms': atOnce,
    'The same, pressed 2 s after the page opens, ms': afterPause,
    'Main-thread tasks over 50 ms in 15 s': await page.evaluate('tasks'),
  };
}

async function library({ page, url }: App): Promise<Record<string, number>> {
  await page.goto(`${url}?screen=more`);
  const drawn = (count: number): string => `document.querySelectorAll('main img[src]').length >= ${count}`;
  const first = await timeUntil(page, drawn(1), click('Library'));
  return {
    'Library, first picture, ms': first,
    'Library, all 60, ms': first + (await timeUntil(page, drawn(60))),
  };
}

async function progress({ page, url }: App): Promise<Record<string, number>> {
  const results = Array.from({ length: 365 * STEPS_A_DAY }, (_, index) => ({
    id: `${index}`,
    at: Date.now() - (index * 86_400_000) / STEPS_A_DAY,
    target: TARGETS[index % TARGETS.length]!.id,
    confusedWith: null,
    outcome: index % 7 === 0 ? ('missed' as const) : ('recalled' as const),
  }));
  await page.goto(`${url}?screen=progress`);
  await page.setInputFiles('input[type=file]', {
    name: 'year.json',
    mimeType: '',
    buffer: Buffer.from(writeProgress({ results, taught: [] })),
  });
  const importMs = await timeUntil(page, `document.body.textContent.includes('Imported.')`);
  await page.reload({ waitUntil: 'commit' });
  await timeUntil(page, `document.querySelector('[aria-label=Mastery] li')`);
  return {
    'A year of progress: import, ms': importMs,
    'A year of progress: open, ms': await page.evaluate<number>('Math.round(performance.now())'),
  };
}

/** The camera's file has the picture's number in its corner, so the page can see the hands go. */
async function signs(app: App): Promise<Record<string, number>> {
  const { page, url } = app;
  await app.film('thumb-up.mp4', 100, (pictures) => [
    ...repeated(pictures[0]!, 240),
    ...pictures.slice(1, 22).flatMap((picture) => repeated(picture, 2)),
    ...repeated(pictures[0]!, 120),
  ]);
  await page.goto(`${url}?screen=signs`);
  await press(page, 'Start camera');
  await page.getByText('Lower your hands').waitFor({ timeout: 60_000 });
  await page.evaluate(
    `window.corner = new OffscreenCanvas(40, 8).getContext('2d', { willReadFrequently: true })`,
  );
  await timeUntil(
    page,
    `(corner.drawImage(document.querySelector('video'), 0, 0), corner.getImageData(0, 4, 40, 1).data.every((value, index) => index % 32 !== 16 || value < 128))`,
  );
  return {
    'Signs: hands down to the answer, ms': await timeUntil(page, `document.querySelector('[data-gloss]')`),
  };
}

async function files({ page, url }: App): Promise<Record<string, number>> {
  const time = async (name: string): Promise<number> => {
    await page.goto(`${url}?screen=files`);
    await page.setInputFiles('input[type=file]', join(DATA_FOLDER, 'video', name));
    return timeUntil(page, `document.querySelector('.result')`);
  };
  return {
    'Files: the first photo, ms': await time('two-hands.jpg'),
    'Files: a video of 13 s, ms': await time('fingerspelling.mp4'),
  };
}

const MEASURES = { live, library, signs, files, progress };
const chosen = process.argv.slice(2);
await withApp(async (app) => {
  for (const [name, measure] of Object.entries(MEASURES))
    if (chosen.length === 0 || chosen.includes(name)) console.log(await measure(app));
});
