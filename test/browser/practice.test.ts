import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Scene } from '../../src/avatar/scene.ts';
import { formPose } from '../../src/avatar/form-pose.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import { expectAccessible, headline, LANDSCAPE, open, press, sceneOf, showToCamera } from '../support/app.ts';
import { handshape, jsonLines, scratchFolder } from '../support/command.ts';
import { pick, saved, shows, textFile, visit as visitWith } from '../support/visit.ts';

const inScratch = scratchFolder();
const camera = inScratch('camera.mjpeg');

const SCENES: Record<string, Scene> = {
  ...Object.fromEntries(
    (['5', '4', 'closed_b'] as const).flatMap((id) => [
      [`right ${id}`, sceneOf(id)],
      [`left ${id}`, sceneOf(id, { leftHanded: true })],
    ]),
  ),
  own: sceneOf('5', {
    pose: formPose({
      fingers: ['straight', 'straight', 'closed', 'straight'],
      thumb: 'over-ring',
      spacing: 'apart',
    }),
  }),
};
const pictures: Record<string, Buffer> = {};

beforeAll(() =>
  withStudio(async (studio) => {
    for (const [name, scene] of Object.entries(SCENES))
      pictures[name] = await studio.picture([scene], LANDSCAPE);
  }),
);

function visit(query = '') {
  writeFileSync(camera, pictures['right 4']!);
  return visitWith(camera, query);
}

const mastery = (page: Page) => page.getByRole('list', { name: 'Mastery' }).locator('b').allTextContents();

const importFile = (page: Page, content: string) => pick(page, 'Import', textFile('progress.json', content));

const progressFile = (target: string, version = 1) =>
  JSON.stringify({
    format: 'handshape-progress',
    version,
    taught: [],
    results: [{ id: target, at: 1, target, outcome: 'missed', confusedWith: 'w' }],
  });

describe('Practice', () => {
  it.each(['right', 'left'])(
    'takes a %s-dominant learner through a lesson offline, and keeps the progress',
    async (side) => {
      const { page, site } = await visit();
      await shows(page, 'Ready offline');
      site.stop();
      await page.reload();
      await open(page, 'Practice');
      await open(page, /^B and 4/);

      await showToCamera(page, camera, [pictures[`${side} 5`]!]);
      await shows(page, 'Bring your thumb across your palm');
      await expect
        .poll(() => page.locator('.prompt img').evaluate((image: HTMLImageElement) => image.naturalWidth))
        .toBeGreaterThan(0);
      if (side === 'right') await expectAccessible(page);

      await showToCamera(
        page,
        camera,
        ['closed_b', '4'].flatMap((id) => Array(75).fill(pictures[`${side} ${id}`])),
      );
      await shows(page, 'You made 4 of 4.');
      await open(page, 'Your progress');
      await page.reload();
      await expect.poll(async () => (await mastery(page)).sort()).toEqual(['4', 'B']);
      await shows(page, 'B came out as 5');
      expect(
        await page.evaluate(() => JSON.parse(localStorage['handshape.settings'] ?? '{}').seenHand ?? 'right'),
      ).toBe(side);
    },
  );

  it('shares a list as a link, and shows its text as text', async () => {
    const { page } = await visit('?screen=practice');
    await page.getByLabel('Words').fill('hi <b>');
    await expectAccessible(page);
    await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    await shows(page, 'Letter H');
    await shows(page, 'no ASL shape or letter: <, >');
    for (let step = 0; step < 3; step++) await press(page, 'Skip');
    await shows(page, 'You made 0 of 3.');
  });

  it('learns a new shape, shows it on Live after a reload, and forgets it', async () => {
    const { page } = await visit('?screen=teach');
    await showToCamera(page, camera, [pictures['own']!]);
    await page.getByLabel('Its name').fill('<i>Mine');
    await expectAccessible(page);
    await press(page, 'Record');
    await open(page, 'Try it on Live');
    await page.reload();
    await press(page, 'Start camera');
    await expect.poll(() => headline(page)).toBe('<i>Mine');

    const track = await page
      .locator('video')
      .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]!);
    await open(page, 'More');
    await open(page, 'Progress');
    await press(page, 'Forget <i>Mine');
    expect(await track.evaluate(({ readyState }) => readyState)).toBe('ended');
    await open(page, 'Live');
    await page.locator('[data-handshape]').first().waitFor();
    expect(await headline(page)).not.toBe('<i>Mine');
  });
});

describe('Self-test', () => {
  it('scores both models, and exports what the command line can read', async () => {
    const { page } = await visit('?screen=self-test');
    await page.getByRole('combobox', { name: 'Set' }).selectOption('B and 4');
    await press(page, 'Begin');
    await shows(page, 'How the models did');
    expect(
      await page
        .getByRole('row', { name: /^Accuracy/ })
        .getByRole('cell')
        .first()
        .textContent(),
    ).toBe('1 of 2 (50%)');
    await expectAccessible(page);

    const csv = readFileSync(await saved(page, 'Export CSV', inScratch), 'utf8').split('\r\n');
    expect(csv).toHaveLength(5);
    expect(csv[1]).toMatch(/^B,closed_b,default,4,[\d.]+,false,true$/);
    const lines = jsonLines(
      handshape('recognize', await saved(page, 'Export clips', inScratch), '--json').stdout,
    );
    expect(lines.map(({ top }) => top[0].handshape)).toEqual(['4', '4']);
  });
});

describe('progress', () => {
  it('merges imports across two tabs, refuses a newer file, exports and erases', async () => {
    const { page } = await visit('?screen=progress');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await importFile(other, progressFile('l'));
    await page.bringToFront();
    await importFile(page, progressFile('v'));
    for (const tab of [page, other])
      await expect.poll(async () => (await mastery(tab)).sort()).toEqual(['L', 'V / 2']);
    await expectAccessible(page);

    await importFile(page, progressFile('y', 2));
    await shows(page, /Nothing was changed.*newer version/);
    const exported = readFileSync(await saved(page, 'Export', inScratch), 'utf8');
    page.on('dialog', (dialog) => dialog.accept());
    await press(page, 'Erase');
    await expect.poll(() => mastery(other)).toEqual([]);
    await importFile(page, exported);
    await expect.poll(async () => (await mastery(page)).sort()).toEqual(['L', 'V / 2']);
    await open(page, 'Practice');
    await shows(page, 'Review 2 due');
  });

  it('says so when the disk is full, keeps the result for export, and stores it once there is room', async () => {
    const { page } = await visit('?screen=practice&words=abc');
    await page.evaluate(`window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0`);
    await press(page, 'Skip');
    await shows(page, /not being saved.\s+This device is out of space/);
    await open(page, 'Export it');
    expect(JSON.parse(readFileSync(await saved(page, 'Export', inScratch), 'utf8')).results).toHaveLength(1);

    await page.evaluate('IDBObjectStore.prototype.put = window.put; history.back()');
    await press(page, 'Skip');
    await page.getByText('not being saved').waitFor({ state: 'detached' });
    await open(page, 'More');
    await open(page, 'Progress');
    await page.reload();
    await expect
      .poll(async () => JSON.parse(readFileSync(await saved(page, 'Export', inScratch), 'utf8')).results)
      .toHaveLength(2);
  });
});

describe('the Library', () => {
  it('leads from Live or a search to a shape’s page, whose hand turns and mirrors', async () => {
    const { page } = await visit();
    await press(page, 'Start camera');
    await page.locator('[data-handshape="4"] a').click();
    await page.getByRole('heading', { name: '4', exact: true }).waitFor();

    await open(page, 'All handshapes');
    await expect.poll(() => page.locator('.cards img[src]').count()).toBe(60);
    await page.getByRole('searchbox').fill('airplane');
    await expectAccessible(page);
    await open(page, /I love you/);
    await expect
      .poll(() => page.getByRole('link', { name: 'airplane' }).getAttribute('href'))
      .toBe('https://asl-lex.org/visualization/?sign=airplane');

    // Which side of the picture the thumb is on, by where the hand's lower half reaches further.
    const thumbSide = () =>
      page.locator('hs-turntable canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0.55 * canvas.height, canvas.width, 1);
        const solid = [...data.keys()]
          .filter((index) => index % 4 === 3 && data[index]! > 200)
          .map((index) => index / 4);
        return solid.length === 0 ? 'none' : solid[0]! + solid.at(-1)! > canvas.width ? 'right' : 'left';
      });
    await expect.poll(thumbSide).toBe('right');
    await page.getByLabel('Your view').check();
    await expect.poll(thumbSide).toBe('left');
    await page.locator('hs-turntable canvas').focus();
    for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowRight');
    await expect.poll(thumbSide).toBe('right');
    await press(page, 'Settings');
    await page.getByRole('radio', { name: 'Left' }).check();
    await press(page, 'Done');
    await expect.poll(thumbSide).toBe('left');
    await expectAccessible(page);
  });
});
