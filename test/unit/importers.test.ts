import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadSignModel } from '../../src/cli/model-files.ts';
import { readLexicon } from '../../src/formats/asl-lex.ts';
import { clipFrames } from '../../src/formats/clip.ts';
import { clipsParquet, readClipsBlob } from '../../src/formats/clips-parquet.ts';
import { allFrames, frameAt, packFrames } from '../../src/formats/footage.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { readPopSignIndex } from '../../src/formats/popsign.ts';
import { readProgress } from '../../src/formats/progress-file.ts';
import { readPrompts } from '../../src/formats/prompts.ts';
import { VideoLabels } from '../../src/formats/video-labels.ts';
import { createReader } from '../../src/library/node.ts';
import { lookUp } from '../../src/pipeline/lookup.ts';
import { clipOf, posed, video } from '../support/hands.ts';

const file = (content: string | Uint8Array) => new File([content as string], 'f.csv');
const V = [...posed('v')];

/** Its result, or undefined if it refused with a message for the user. Any other error is thrown. */
async function orRefusal<T>(work: () => T | Promise<T>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

async function readAll(bytes: Uint8Array) {
  for await (const clip of readClipsBlob(file(bytes))) clipFrames(clip);
}

describe('every importer', async () => {
  const text = (content: string) => new TextEncoder().encode(content);
  const IMPORTERS: [string, Uint8Array, (bytes: Uint8Array) => unknown][] = [
    ['clips', new Uint8Array(await clipsParquet([clipOf('a', [posed('v')])])), readAll],
    ['lexicon', text('EntryID,Code,Handshape.2.0\na,A1,5\nb,B1,v'), (bytes) => readLexicon(bytes, 'f')],
    [
      'PopSign',
      text('path,participant_id,sequence_id,sign\na,1,2,b'),
      (bytes) => readPopSignIndex(bytes, 'f'),
    ],
    ['video labels', text('Video file,Gloss\na.mp4,A\nb.mp4,B'), (bytes) => new VideoLabels(bytes, 'f')],
    ['prompts', text('n,prompt\n1,a\n2,b'), (bytes) => readPrompts(file(bytes))],
    [
      'progress',
      text('{"format":"handshape-progress","version":1,"results":[],"taught":[]}'),
      (bytes) => readProgress(file(bytes)),
    ],
  ];

  it.each(IMPORTERS)('reads or refuses a damaged file: %s', async (_, clean, read) => {
    await read(clean);
    await fc.assert(
      fc.asyncProperty(fc.nat(clean.length - 1), fc.nat(127), fc.boolean(), async (place, byte, isCut) => {
        await orRefusal(() => read(isCut ? clean.slice(0, place) : clean.with(place, byte)));
      }),
    );
  });
});

describe('bad landmarks', async () => {
  const [reader, model] = [await createReader(), await loadSignModel('signs')];
  const hand = fc.oneof(
    fc.constantFrom(
      V,
      V.map(() => 0.5),
      V.map(() => NaN),
      V.slice(1),
      [],
    ),
    fc
      .tuple(fc.nat(62), fc.constantFrom(NaN, Infinity, 0, -3, 1e30))
      .map(([place, value]) => V.with(place, value)),
  );
  const aspect = fc.constantFrom(1, 1.78, 0.56, 0, -1, NaN, Infinity);
  const expectProbabilities = (candidates: { probability: number }[] = []) =>
    expect(candidates.filter(({ probability }) => !(probability >= 0 && probability <= 1))).toEqual([]);

  it('are refused or left out by the library', () =>
    fc.assert(
      fc.asyncProperty(hand, hand, aspect, async (left, right, aspect) => {
        const result = await orRefusal(() => reader.read({ aspect, left, right }, { target: 'v' }));
        expect(result !== undefined).toBe(
          aspect > 0 && aspect < Infinity && left.length === 63 && right.length === 63,
        );
        expectProbabilities(result?.top);
      }),
    ));

  it('are refused or left out of a clip', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(hand, { maxLength: 4 }),
        aspect,
        fc.constantFrom(0, 0.5, NaN, 1e30),
        async (hands, aspect, point) => {
          const pose = Array.from({ length: 18 * hands.length }, (_, index) =>
            index % 18 === 6 ? point : 0.5,
          );
          const clip = await orRefusal(() =>
            clipOf('a', [], { aspect, frames: hands.length, right: hands.flat(), pose }),
          );
          if (clip) expectProbabilities((await lookUp(model, clipFrames(clip), 3))?.signs);
        },
      ),
    ));

  it('do not upset a stream, whose times must rise', async () => {
    const stream = reader.stream();
    const results = await Promise.all(
      [V, V.map(() => NaN), V].map((right) => stream.push({ aspect: 1, right }, { target: 'v' })),
    );
    expect(results.at(-1)).toMatchObject({ handshape: 'v', verdict: 'correct' });
    await expect(stream.push({ aspect: 1, timeMs: 0 })).rejects.toThrow('"timeMs" must rise');
  });
});

describe('prompts', () => {
  it.each([
    'cat\n\n sign \r\n',
    'Prompt\ncat\nsign',
    'My list\n\nprompt\ncat\nsign',
    '\ufeffList of 2;\n;\nNo;GLOSS\n1;cat\n2;sign\n;',
    '"cat",,\nsign,,',
  ])('are read from %j', async (text) => expect(await readPrompts(file(text))).toEqual(['cat', 'sign']));

  it('are refused when the column or the encoding is in doubt', async () => {
    await expect(readPrompts(file('a,b\ncat,dog'))).rejects.toThrow('several columns');
    await expect(readPrompts(file(Buffer.from('prompt\ncafé', 'latin1')))).rejects.toThrow(
      'row 2: its text is not UTF-8',
    );
  });
});

describe('video labels', () => {
  const labels = (rows: string) =>
    new VideoLabels(Buffer.from(`Participant ID,Video file,Gloss,ASL-LEX Code\n${rows}`), 't.csv');

  it('find a video with or without its folders and extension', () => {
    const table = labels('P1,a\\1.MP4,A,X\nP2,b/1.mp4,B,\nP3,7.0,C,');
    expect(
      ['/c/a/1.mp4', '/c/b/1.mp4', '/c/7.webm', '/c/1.mp4'].map((path) => table.find(path)?.gloss),
    ).toEqual(['A', 'B', 'C', undefined]);
  });

  it('refuse two labels for one video', () =>
    expect(() => labels('P,1.mp4,A,\nP,1.mp4,B,')).toThrow('rows 2 and 3'));
});

describe('footage', () => {
  it('gives back its frames, across chunks and by time', async () => {
    const right = posed('v');
    const frames = video(250_000, (timeMs) => (timeMs % 300 ? { right } : {}), 10);
    const footage = { kind: 'video', aspect: 1, records: await packFrames(frames) } as const;
    expect(await allFrames(footage)).toEqual(frames);
    expect((await frameAt(footage, 100_050))?.timeMs).toBe(100_000);
  });
});
