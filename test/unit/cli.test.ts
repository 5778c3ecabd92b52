import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { beforeAll, describe, expect, it } from 'vitest';
import { writeClipFile } from '../../src/cli/clip-files.ts';
import { EXCERPT_FRAMES } from '../../src/hand/excerpt.ts';
import { mirror } from '../../src/hand/landmarks.ts';
import { handshape, jsonLines, scratchFolder } from '../support/command.ts';
import { dataPath, hasData } from '../support/data.ts';
import { clipOf, posed } from '../support/hands.ts';

const inScratch = scratchFolder();
const clips = inScratch('clips.parquet');

beforeAll(async () => {
  writeFileSync(inScratch('text.parquet'), 'id,frames');
  await writeClipFile(clips, [
    clipOf('held', [posed('y')], { handshape: 'y', signer: 'a' }),
    clipOf('mislabelled', Array(9).fill(posed('w')), { handshape: 'L', signer: 'b', split: 'val' }),
    clipOf('left', [], { frames: 1, left: [...mirror(posed('l'))] }),
    clipOf('empty', []),
  ]);
});

describe('recognize', () => {
  it.each([[[]], [['--live']]])('prints a line for each clip, in order, with %j', (flags) => {
    const lines = jsonLines(handshape('recognize', clips, '--json', '--top', '2', ...flags).stdout);
    expect(
      lines.map(({ id, top, accepted, hand }) => [id, top[0]?.handshape, top.length, accepted, hand]),
    ).toEqual([
      ['held', 'y', 2, ['y'], 'right'],
      ['mislabelled', 'w', 2, ['w'], 'right'],
      ['left', 'l', 2, ['l'], 'left'],
      ['empty', undefined, 0, [], null],
    ]);
    expect(lines[0].none).toBeLessThan(0.1);
  });

  it('adds Practice’s verdict and hint for a target', () => {
    const lines = jsonLines(handshape('recognize', clips, '--json', '--target', 'w').stdout);
    expect(lines.map(({ verdict }) => verdict)).toEqual(['not-yet', 'correct', 'not-yet', 'cant-tell']);
    expect(lines[2].hint).toEqual({
      finger: expect.stringMatching(/middle|ring/),
      direction: 'straighten',
      text: 'Straighten your middle and ring fingers',
    });
  });

  it('prints a table without --json, and takes the paper’s model', () => {
    expect(handshape('recognize', clips, '--model', 'paper').stdout).toMatch(
      /^Clip .*\nheld .* y \d+%[^]*\nempty +no hand\n$/,
    );
  });

  it.each([
    [['missing.parquet'], 'missing.parquet: no such file', 1],
    [[inScratch('text.parquet')], 'text.parquet: not a Parquet file', 1],
    [[clips, '--model', 'other'], '"other" is not default, paper', 1],
    [[clips, '--target', 'paw'], 'Give a label', 2],
    [[clips, '--top', '0'], 'Give a whole number', 2],
  ])('explains %j without a stack trace', (args, message, expected) => {
    const { status, stdout, stderr } = handshape('recognize', ...args);
    expect({ status, stdout }).toEqual({ status: expected, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n +at /);
  });
});

describe('evaluate', () => {
  it('scores the labelled clips, and writes both reports', () => {
    handshape('evaluate', clips, '--mirror', '-o', inScratch('report'));
    const report = JSON.parse(readFileSync(inScratch('report/report.json'), 'utf8'));
    expect(report).toMatchObject({
      conditions: { unlabelledClips: 2 },
      overall: { clips: 2, top1: 0.5 },
      by: { signer: { a: { top1: 1 }, b: { top1: 0 } }, hand: { left: { clips: 2 } } },
    });
    expect(readFileSync(inScratch('report/report.html'), 'utf8')).toContain('l read as w: 1');
  });
});

describe('prepare', () => {
  const output = inScratch('arrays');

  it('writes one split’s hands as right hands, and loses nothing to a later bad file', async () => {
    handshape('prepare', clips, '--split', 'train', '-o', output);
    const numbers = (name: string) => new Uint8Array(readFileSync(`${output}/${name}`)).buffer;
    const check = () => {
      expect(jsonLines(readFileSync(`${output}/clips.jsonl`, 'utf8')).map(({ id }) => id)).toEqual([
        'held',
        'left',
      ]);
      expect(new Float32Array(numbers('samples.f32')).slice(126, 189)).toEqual(posed('l'));
      expect([...new Int32Array(numbers('excerpts.i32')).slice(3 + EXCERPT_FRAMES)]).toEqual([
        1,
        0,
        ...Array(1 + EXCERPT_FRAMES).fill(1),
      ]);
    };
    check();

    await writeClipFile(inScratch('bad.parquet'), [
      clipOf('x', [posed('a')]),
      clipOf('y', [posed('a')], { handshape: 'paw' }),
    ]);
    expect(handshape('prepare', inScratch('bad.parquet'), '-o', output).stderr).toContain(
      'bad.parquet, row 2: "paw" is not a known',
    );
    check();
  });
});

describe('import popsign', () => {
  it('keeps the good recordings, and names the broken one and the unknown sign', () => {
    const hand = posed('v');
    const points = [4, 6].flatMap((frame) => Array.from({ length: 21 }, (_, joint) => ({ frame, joint })));
    const along = (axis: number) =>
      points.map(({ joint }) => hand[3 * joint + axis]! / (axis === 1 ? 1 : 0.75));
    const columns = {
      frame: points.map(({ frame }) => frame),
      type: points.map(() => 'right_hand'),
      landmark_index: points.map(({ joint }) => joint),
      x: along(0),
      y: along(1),
      z: along(2),
    };
    mkdirSync(inScratch('kaggle'));
    const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
    writeFileSync(inScratch('kaggle/good.parquet'), Buffer.from(parquetWriteBuffer({ columnData })));
    writeFileSync(inScratch('kaggle/cut.parquet'), 'PAR1');
    writeFileSync(
      inScratch('kaggle/train.csv'),
      'path,participant_id,sequence_id,sign\ngood.parquet,1,10,see\ncut.parquet,2,11,see\ngood.parquet,3,12,zorb\n',
    );
    writeFileSync(inScratch('lexicon.csv'), 'EntryID,Code,Handshape.2.0\nsee,X1,v\n');

    const { status, stderr } = handshape(
      'import',
      'popsign',
      inScratch('kaggle'),
      '--lexicon',
      inScratch('lexicon.csv'),
      '-o',
      inScratch('out'),
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/train\.csv, row 3: .*cut\.parquet: not a Parquet file/);
    expect(stderr).toContain('row 4: "zorb" is not in the lexicon');
    expect(existsSync(inScratch('out/popsign-val.parquet'))).toBe(true);
    const report = handshape(
      'evaluate',
      inScratch('out/popsign-train.parquet'),
      '--json',
      '-o',
      inScratch('out'),
    );
    expect(JSON.parse(report.stdout).overall).toMatchObject({ clips: 1, top1: 1 });
  });

  it.runIf(hasData)('reads the real download', () => {
    const output = inScratch('real');
    const result = handshape(
      'import',
      'popsign',
      dataPath('formats/asl-signs'),
      '--lexicon',
      dataPath('asl-lex/signdata.csv'),
      '-o',
      output,
    );
    expect(result.status).toBe(0);
    const report = JSON.parse(
      handshape('evaluate', `${output}/popsign-train.parquet`, '--json', '-o', output).stdout,
    );
    expect(report.classes.map(({ label }: { label: string }) => label)).toEqual(['a', 'g']);
    expect(report.by.hand).not.toHaveProperty('not found');
  });
});
