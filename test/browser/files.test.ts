import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readClipFiles } from '../../src/cli/clip-files.ts';
import { withStudio } from '../../tools/studio/studio.ts';
import { expectAccessible, LANDSCAPE, press, ranking, sceneOf } from '../support/app.ts';
import { handshape, jsonLines, scratchFolder } from '../support/command.ts';
import { claimingSize, redrawn, withOrientation } from '../support/photos.ts';
import { pick, saved, shows, textFile, visit } from '../support/visit.ts';

const inScratch = scratchFolder();
const fixture = (name: string) => `test/fixtures/${name}`;
const write = (name: string, content: Buffer | string) => (
  writeFileSync(inScratch(name), content),
  inScratch(name)
);
const VIDEOS = ['plain.mp4', 'rotated.mov', 'variable-rate-no-duration.webm'].map(fixture);
const photos = [fixture('v.heic')];

beforeAll(() =>
  withStudio(async (studio) => {
    const { page } = studio;
    const v = await studio.picture([sceneOf('v')], LANDSCAPE);
    for (let orientation = 1; orientation <= 8; orientation++)
      photos.push(write(`exif-${orientation}.jpg`, await withOrientation(page, v, orientation)));
    photos.push(
      write(
        'transparent.png',
        await studio.picture([sceneOf('v', { background: undefined })], LANDSCAPE, 'png'),
      ),
      write('grey.JPG', await redrawn(page, v, { filter: 'grayscale(1)' })),
      write('48-megapixels.jpg', await redrawn(page, v, { scale: 12.5 })),
      write('tight crop', await redrawn(page, v, { kept: [0.24, 0.58], scale: 0.5 })),
    );
    const left = sceneOf('5', { leftHanded: true, fieldOfView: 520, offset: [-170, -120] });
    write(
      'two.jpg',
      await studio.picture(
        [left, sceneOf('l', { fieldOfView: 520, offset: [-170, 110], background: undefined })],
        LANDSCAPE,
      ),
    );
    write('nobody.jpg', await studio.picture([sceneOf('v', { offset: [2000, 0] })], LANDSCAPE));
    write('cut.jpg', v.subarray(0, v.length / 2));
    write('huge.jpg', claimingSize(v, 20_000));
  }),
);

describe('recognize', () => {
  it('gives ordinary files the answer of clean ones, and names each bad one without stopping', () => {
    const bad = {
      [write('empty.png', '')]: 'the file is empty',
      [inScratch('cut.jpg')]: 'the photo is damaged or cut short',
      [inScratch('huge.jpg')]: 'it has 400 megapixels',
      [write('cut.mp4', readFileSync(VIDEOS[0]!).subarray(0, 6000))]: 'the video is damaged or cut short',
      [fixture('unknown-codec.mp4')]: 'this browser cannot decode its MP4V video',
      'package.json': 'not a photo',
    };
    const good = [...photos, ...VIDEOS, inScratch('two.jpg'), inScratch('nobody.jpg')];
    const { status, stdout, stderr } = handshape('recognize', ...Object.keys(bad), ...good, '--json');
    expect(stderr.trim().split('\n')).toEqual(
      Object.entries(bad).map(([path, words]) => expect.stringContaining(`${path}: ${words}`)),
    );
    expect(status).toBe(1);

    const lines = jsonLines(stdout);
    expect(lines.map(({ id }) => id)).toEqual(good);
    expect(lines.splice(0, photos.length).map(({ id, top, hand }) => [id, top[0]?.handshape, hand])).toEqual(
      photos.map((path) => [path, 'v', 'right']),
    );
    for (const { id, timeline } of lines.splice(0, VIDEOS.length))
      expect(timeline, id).toMatchObject([
        { hand: 'right', handshape: 'v', startMs: 0, endMs: 800 },
        { hand: 'right', handshape: 'y', startMs: 800 },
      ]);
    const [two, nobody] = lines;
    expect([two, ...two.hands].map(({ hand, top }) => `${hand} ${top[0].handshape}`)).toEqual([
      'right l',
      'left 5',
      'right l',
    ]);
    expect(nobody).toMatchObject({ top: [], none: null, hands: [] });
  });

  it('reads a long batch of small photos', () => {
    const { stdout, stderr } = handshape('recognize', ...Array(40).fill(inScratch('tight crop')), '--json');
    expect(stderr).toBe('');
    expect(jsonLines(stdout).map(({ top }) => top[0].handshape)).toEqual(Array(40).fill('v'));
  });
});

describe('track', () => {
  it('labels a corpus from a spreadsheet, and after a failure tracks only what is left', async () => {
    mkdirSync(inScratch('corpus/deeper'), { recursive: true });
    copyFileSync(VIDEOS[0]!, inScratch('corpus/1.MP4'));
    copyFileSync(VIDEOS[0]!, inScratch('corpus/unlisted.mp4'));
    write('corpus/deeper/2.mov', 'not yet copied');
    const labels = write(
      'labels.csv',
      '\ufeffOur corpus;;\r\n\r\nVIDEO_ID;signer;Gloss\r\n1.0;P1;=SEE\r\n2;P2;play\r\n',
    );
    const lexicon = write('lexicon.csv', 'EntryID,Code,Handshape.2.0\nplay,A_1,y');
    const output = inScratch('corpus.parquet');
    const track = () =>
      handshape(
        'track',
        inScratch('corpus'),
        '-o',
        output,
        '--labels',
        labels,
        '--lexicon',
        lexicon,
        '--file-column',
        'video_id',
        '--signer-column',
        'signer',
      );

    expect(track()).toMatchObject({ status: 1, stderr: expect.stringContaining('2.mov: not a photo') });
    copyFileSync(VIDEOS[1]!, inScratch('corpus/deeper/2.mov'));
    expect(track()).toMatchObject({ status: 0, stderr: expect.stringContaining('Resuming: 1 of 2') });
    expect(existsSync(`${output}.parts`)).toBe(false);

    const clips = [];
    for await (const { clip } of readClipFiles([output])) clips.push(clip);
    const tracked = { aspect: 0.75, fps: 10, frames: 16, left: null };
    expect(clips).toMatchObject([
      { ...tracked, id: 'video/1', signer: 'P1', gloss: '=SEE', handshape: null },
      { ...tracked, id: 'video/2', signer: 'P2', gloss: 'play', handshape: 'y', asllex_code: 'A_1' },
    ]);
  });
});

describe('the Files screen', () => {
  it('reads picked, dropped and pasted files, cancels, and exports', async () => {
    const { page } = await visit(inScratch('exif-1.jpg'), '?screen=files');
    const video = { name: '=1+1 <a>.mp4', mimeType: '', buffer: readFileSync(VIDEOS[0]!) };
    await pick(page, 'Choose files', [
      { ...video, name: 'unwanted.mp4' },
      textFile('notes.txt', 'hello'),
      video,
    ]);
    await press(page, 'Cancel unwanted.mp4');
    for (const [type, path] of [
      ['drop', inScratch('exif-6.jpg')],
      ['paste', fixture('v.heic')],
    ] as const)
      await page.evaluate(
        ([type, name, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([bytes], name));
          dispatchEvent(
            type === 'drop'
              ? new DragEvent(type, { dataTransfer: data })
              : new ClipboardEvent(type, { clipboardData: data }),
          );
        },
        [type, basename(path), new Uint8Array(readFileSync(path))] as const,
      );
    await shows(page, '4 of 4 read');
    expect(await page.getByRole('alert').allTextContents()).toEqual([
      expect.stringContaining('notes.txt: not a photo'),
    ]);
    expect((await ranking(page)).filter((_, index) => index % 3 === 0)).toEqual(['v', 'v']);

    const overlay = () =>
      page.locator('video + canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const atStart = await overlay();
    await page.locator('.timeline [data-handshape=y] button').click();
    await expect.poll(overlay).not.toBe(atStart);
    await expectAccessible(page);

    const rows = readFileSync(await saved(page, 'Export CSV', inScratch), 'utf8').split('\r\n');
    expect(rows.slice(1)).toEqual([
      expect.stringMatching(/^"'=1\+1 <a>.mp4",right,0.000,0.800,v,/),
      expect.stringMatching(/,0.800,1.500,y,/),
      expect.stringMatching(/^exif-6.jpg,right,,,v,/),
      expect.stringMatching(/^v.heic,right,,,v,/),
    ]);
    const tiers = await page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, 'text/xml').querySelectorAll('TIER, parsererror')].map(
          (tier) => tier.textContent!.replace(/\s/g, ''),
        ),
      readFileSync(await saved(page, 'Export for ELAN', inScratch), 'utf8'),
    );
    expect(tiers).toEqual(['', 'vy']);
    const clips = jsonLines(
      handshape('recognize', await saved(page, 'Export clips', inScratch), '--json').stdout,
    );
    expect(clips.slice(1).map(({ id, top }) => `${id} ${top[0].handshape}`)).toEqual([
      'files/exif-6.jpg v',
      'files/v.heic v',
    ]);
  });
});
