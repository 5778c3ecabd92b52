// Runs Live for a long time, watching its memory and every request: npm run bench:soak -- MINUTES
import { mean } from '../src/hand/statistics.ts';
import { press, repeated, withApp } from './camera.ts';
import { meterOf } from './meter.ts';

const minutes = Number(process.argv[2] ?? 30);

await withApp(async (app) => {
  const { page, browser, url } = app;
  const elsewhere: string[] = [];
  // A request that the policy refuses is never sent, and shows only in the console.
  page
    .context()
    .on(
      'request',
      (request) => request.url().replace('blob:', '').startsWith(url) || elsewhere.push(request.url()),
    );
  page
    .context()
    .on(
      'console',
      (message) => message.text().includes('Content Security Policy') && elsewhere.push(message.text()),
    );

  await app.film('fingerspelling.mp4', 26, (pictures) =>
    pictures.flatMap((picture) => repeated(picture, 45)),
  );
  await press(page, 'Start camera');
  const meter = await meterOf(browser);
  const memoryMb = [];
  for (let minute = 1; minute <= minutes; minute++) {
    await page.waitForTimeout(60_000);
    await page.locator('[data-handshape]').first().waitFor();
    memoryMb.push(Math.round((await meter()).memoryMb));
  }
  const growth = mean(memoryMb.slice(-3)) / mean(memoryMb.slice(1, 4)) - 1;
  console.log({
    memoryMb: memoryMb.join(' '),
    growth: `${(100 * growth).toFixed(1)}%`,
    requestsElsewhere: elsewhere,
  });
});
