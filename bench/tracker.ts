// What the 8-bit networks cost in accuracy, beside Google's float ones: npm run bench:tracker
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Headless } from '../src/cli/headless.ts';
import { loadRecognizer } from '../src/cli/model-files.ts';
import { percent } from '../src/evaluation/markup.ts';
import { allFrames } from '../src/formats/footage.ts';
import { joint } from '../src/hand/landmarks.ts';
import { mean, median } from '../src/hand/statistics.ts';
import type { HeadlessApi } from '../src/headless/page.ts';
import { readWhole } from '../src/pipeline/clip.ts';
import { DATA_FOLDER } from '../tools/data-folder.ts';

declare const handshape: HeadlessApi;

const [split = 'test'] = process.argv.slice(2);
const recognizer = await loadRecognizer('default');

async function photoScores(headless: Headless): Promise<Record<string, string>> {
  const folder = join(DATA_FOLDER, 'photos', split);
  const outcomes = [];
  for (const label of readdirSync(folder))
    for (const name of readdirSync(join(folder, label))) {
      const reading = await readWhole(
        recognizer,
        await allFrames(await headless.track(join(folder, label, name))),
      );
      outcomes.push({ isFound: reading !== undefined, isRight: reading?.top[0]!.handshape === label });
    }
  return {
    Photos: String(outcomes.length),
    'Hand found %': percent(mean(outcomes.map(({ isFound }) => Number(isFound)))),
    'Top-1 %': percent(mean(outcomes.map(({ isRight }) => Number(isRight)))),
  };
}

/** The median over frames of the mean over joints. */
async function pixelsFromGoogle(headless: Headless): Promise<string> {
  const video = join(DATA_FOLDER, 'video', 'fingerspelling');
  const expected = JSON.parse(readFileSync(`${video}.landmarks.json`, 'utf8')) as number[][][];
  const height = 1080;
  const errors = (await allFrames(await headless.track(`${video}.mp4`))).map(({ left, right }, index) => {
    const hand = right ?? left;
    if (!hand) return Infinity;
    return mean(
      expected[index]!.map(([x, y], point) =>
        Math.hypot(height * joint(hand, point)[0] - x!, height * joint(hand, point)[1] - y!),
      ),
    );
  });
  return median(errors).toFixed(2);
}

const table: Record<string, Record<string, string>> = {};
for (const networks of ['8-bit', 'float']) {
  const headless = await Headless.open();
  if (networks === 'float') await headless.page.evaluate(() => handshape.useStockNetworks());
  table[networks] = {
    "Pixels from Google's": await pixelsFromGoogle(headless),
    ...(await photoScores(headless)),
  };
  await headless.close();
}
console.table(table);
