import { renameSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { readClipFiles } from '../../src/cli/clip-files.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import { expectAccessible, LANDSCAPE, open, press, sceneOf } from '../support/app.ts';
import { handshape, scratchFolder } from '../support/command.ts';
import { dataPath, hasData } from '../support/data.ts';
import { videoPictures } from '../../tools/studio/footage.ts';
import { pick, saved, shows, textFile, visit } from '../support/visit.ts';

const inScratch = scratchFolder();
const [handOnly, person] = [inScratch('hand.mjpeg'), inScratch('person.mjpeg')];

beforeAll(() =>
  withStudio(async (studio) => {
    writeFileSync(handOnly, await studio.picture([sceneOf('y')], LANDSCAPE));
    if (!hasData) return;
    // The first two seconds, in which a thumb comes up, with a rest before them.
    const pictures = await videoPictures(
      studio.page,
      dataPath('video/thumb-up.mp4'),
      78,
      { width: 640, height: 360 },
      20,
    );
    writeFileSync(
      person,
      Buffer.concat([
        ...Array(60).fill(pictures[0]),
        ...pictures.flatMap((picture) => [picture, picture, picture]),
      ]),
    );
  }),
);

const signs = (page: Page) =>
  page.getByRole('list', { name: 'Likeliest signs' }).locator('b').allTextContents();

describe('Signs', () => {
  it.runIf(hasData)(
    'counts down, notices a sign, describes it, and ranks again after a correction',
    async () => {
      const { page } = await visit(person, '?screen=signs');
      await press(page, 'Start camera');
      await shows(page, 'Get ready');
      const track = await page
        .locator('video')
        .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]!);
      await expect.poll(() => signs(page), { timeout: 90_000 }).toHaveLength(10);
      expect(await track.evaluate(({ readyState }) => readyState)).toBe('ended');
      expect(await page.locator('.features select').count()).toBe(16);
      expect(await page.getByLabel('Hands', { exact: true }).inputValue()).toBe('OneHanded');
      await expectAccessible(page);

      const before = await signs(page);
      await page.getByLabel('Handshape', { exact: true }).selectOption('r');
      await expect.poll(() => signs(page)).not.toEqual(before);
      await press(page, 'Undo corrections');
      await expect.poll(() => signs(page)).toEqual(before);
    },
  );

  it('says when the shoulders are out of the picture, and works offline once everything is saved', async () => {
    const { page, site } = await visit(handOnly);
    await shows(page, 'Ready offline');
    await press(page, 'Settings');
    await press(page, 'Save everything for offline');
    await shows(page, 'Everything is saved.');
    site.stop();
    await page.goto(`${site.url}?screen=signs`);
    await press(page, 'Start camera');
    await shows(page, 'Your shoulders are out of the picture');

    await pick(page, 'Use a video', 'test/fixtures/plain.mp4');
    await expect.poll(() => signs(page)).toHaveLength(10);
    await shows(page, 'where the sign was made is a guess');
  });
});

describe('the recorder', () => {
  it('records after consent, survives a reload, labels, exports and compares', async () => {
    const { page } = await visit(handOnly, '?screen=recorder&step=record');
    const record = async (prompt: string) => {
      await page.getByRole('heading', { name: prompt }).waitFor();
      await expect
        .poll(() => page.getByRole('button', { name: 'Record', exact: true }).isEnabled())
        .toBe(true);
      await page.keyboard.press('Space');
      await page.waitForTimeout(1200);
      await page.keyboard.press('Space');
      await shows(page, `Saved “${prompt}”.`);
    };
    await pick(
      page,
      'Open a CSV of prompts',
      textFile('list.csv', 'No;Prompt\n1;play\n\n2;<b>why</b>\n3;yellow'),
    );
    await shows(page, 'Read 3 prompts.');
    await page.getByLabel("Signer's name").fill('S1');
    await page.getByLabel('Also keep video').check();
    await press(page, 'Start recording');
    await expectAccessible(page);
    await page.getByLabel('I agree to be recorded').check();
    await press(page, 'Start recording');

    await press(page, 'Start camera');
    await record('play');
    await press(page, 'Delete it and record again');
    await record('play');
    await page.keyboard.press('Space');
    await page.reload();
    await press(page, 'Start camera');
    await record('<b>why</b>');
    await record('yellow');

    await open(page, 'Review and label');
    await pick(
      page,
      "Open ASL-LEX's signdata.csv",
      textFile(
        'signdata.csv',
        'EntryID,Code,Handshape.2.0,SignBankEnglishTranslations\nzorb_2,Z_1,y,"ball, tumble"',
      ),
    );
    await shows(page, "ASL-LEX's 1 signs");
    const label = async (query: string, button: string | RegExp) => {
      const address = page.url();
      await page.getByLabel('Search by English word').fill(query);
      await press(page, button);
      await page.waitForURL((url) => url.href !== address);
      await page.waitForTimeout(200);
    };
    await open(page, 'Label 3');
    await expect.poll(() => page.getByText('Suggested').count()).toBe(10);
    await expect
      .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.videoWidth))
      .toBe(640);
    await expectAccessible(page);
    await label('tumble', /^zorb_2/);
    await label('=a name sign', 'Use it as free text');
    await open(page, 'All takes');
    const first = inScratch('first.parquet');
    renameSync(await saved(page, 'Export clips', inScratch), first);

    const clips = [];
    for await (const { clip } of readClipFiles([first])) clips.push(clip);
    expect(clips).toMatchObject([
      { signer: 'S1', gloss: 'zorb_2', asllex_code: 'Z_1', handshape: 'y', label_basis: 'lexicon' },
      { gloss: '=a name sign', handshape: null, label_basis: 'free-text' },
      { gloss: 'yellow', handshape: 'y', label_basis: 'prompt' },
    ]);
    expect(
      JSON.parse(handshape('evaluate', first, '-o', inScratch('report'), '--json').stdout).overall,
    ).toMatchObject({ clips: 2, top1: 1 });

    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Delete all');
    await shows(page, 'Takes: 0');
    await pick(page, 'Open clips without their labels', first);
    await open(page, 'Label 3');
    await label('tumble', /^zorb_2/);
    await label('', 'Uncertain');
    await open(page, 'All takes');
    await pick(page, 'Second export', await saved(page, 'Export clips', inScratch));
    await pick(page, 'First export', first);
    await shows(page, "Cohen's kappa is 0.33. The labels agree on 50.0% of 2 clips.");
  });
});
