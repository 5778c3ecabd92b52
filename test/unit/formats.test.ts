import fc from 'fast-check';
import { ByteWriter, parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, it } from 'vitest';
import { labelByWord, readLexicon } from '../../src/formats/asl-lex.ts';
import { clipFrames, MAX_FRAMES, parseClip } from '../../src/formats/clip.ts';
import { readClips, writeClips } from '../../src/formats/clips-parquet.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { readTable } from '../../src/formats/table.ts';
import { isUsable } from '../../src/hand/landmarks.ts';
import { clipOf, posed } from '../support/hands.ts';

async function read(file: ArrayBuffer) {
  const clips = [];
  for await (const clip of readClips(file, 'x.parquet')) clips.push(clip);
  return clips;
}

const parquet = (columns: Record<string, unknown[]>) =>
  parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) });

describe('clips', () => {
  const row = { id: 'a', aspect: 1.5, frames: 1, right: [...posed('v')] };

  it('survive writing and reading, across row groups', async () => {
    const clips = Array.from({ length: 1100 }, (_, index) =>
      clipOf(`c${index}`, [posed('v')], { handshape: index % 2 ? 'v' : null }),
    );
    const writer = new ByteWriter();
    await writeClips(writer, clips);
    expect(await read(writer.getBuffer())).toEqual(clips);
  });

  it('need only an id, an aspect, a length and one hand, in any letter case', async () => {
    const [clip] = await read(parquet({ ID: [7n], Aspect: [1.5], ' FRAMES': [1n], Right: [row.right] }));
    expect(clip).toEqual(parseClip({ ...row, id: '7' }, ''));
  });

  it.each([
    [{ aspect: 0 }, '"aspect" must be above 0'],
    [{ aspect: NaN }, '"aspect" must be a number'],
    [{ fps: -1 }, '"fps" must be above 0'],
    [{ frames: 2 }, '"right" has 63 numbers, but 2 frames need 126'],
    [{ frames: MAX_FRAMES + 1 }, '"frames" must be at most'],
    [{ right: '1, 2' }, '"right" must be a flat list of numbers'],
  ])('name the row and the field of %j', (change, message) => {
    expect(() => parseClip({ ...row, ...change }, 'x, row 3')).toThrow(`x, row 3: ${message}`);
  });

  it('are read across pages, with null lists and null numbers, and refused when nested', async () => {
    const list = (name: string, depth: number): any[] => [
      { name, converted_type: 'LIST', repetition_type: 'OPTIONAL', num_children: 1 },
      { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
      ...(depth > 1
        ? list('element', depth - 1)
        : [{ name: 'element', type: 'DOUBLE', repetition_type: 'OPTIONAL' }]),
    ];
    const file = (right: unknown[], depth: number) =>
      parquetWriteBuffer({
        pageSize: 700,
        schema: [
          { name: 'root', num_children: 4 },
          ...['id', 'aspect', 'frames'].map((name) => ({ name, type: 'INT32', repetition_type: 'REQUIRED' })),
          ...list('right', depth),
        ],
        columnData: [
          ...['id', 'aspect', 'frames'].map((name) => ({ name, data: right.map(() => 1) })),
          { name: 'right', data: right },
        ],
      });
    const hands = fc.array(fc.option(fc.array(fc.option(fc.nat(5)), { minLength: 63, maxLength: 63 })), {
      minLength: 1,
      maxLength: 30,
    });
    await fc.assert(
      fc.asyncProperty(hands, async (rights) => {
        const found = (await read(file(rights, 1))).map(({ right }) => right && [...right]);
        expect(found).toEqual(rights.map((right) => right && right.map((value) => value ?? NaN)));
      }),
      { numRuns: 30 },
    );
    await expect(read(file([[[1, 2, 3]]], 2))).rejects.toThrow(
      'row 1: "right" must be a flat list of numbers',
    );
  });

  it('name a missing column, and a file that is not Parquet', async () => {
    await expect(read(parquet({ id: ['a'], frames: [1] }))).rejects.toThrow(
      'x.parquet: the column "aspect" is missing',
    );
    await expect(read(parquet({ id: ['a'], frames: [1], aspect: [1] }))).rejects.toThrow(
      'needs a "left" or a "right" column',
    );
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => {
        await expect(read(bytes.slice().buffer)).rejects.toThrow(InputError);
      }),
    );
  });

  it('yield only usable hands, whatever numbers they hold', () => {
    const damage = fc.array(fc.tuple(fc.nat(62), fc.constantFrom(NaN, Infinity, 0, null)), { maxLength: 3 });
    fc.assert(
      fc.property(damage, (changes) => {
        const right = Object.assign([...row.right], Object.fromEntries(changes));
        const [frame] = clipFrames(parseClip({ ...row, right }, ''));
        expect(frame!.right !== undefined && isUsable(frame!.right)).toBe(right.every(Number.isFinite));
      }),
    );
  });
});

describe('tables', () => {
  const cells = (bytes: Uint8Array) =>
    readTable(bytes, 't.csv', ['sign', 'sequence_id']).map((row) => row.cells);

  it('read the same however a spreadsheet saved them', () => {
    const habits = fc.record({
      separator: fc.constantFrom(',', ';', '\t', '|'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      above: fc.constantFrom([], ['Signs, recorded; in May'], ['', 'Title', '']),
      headings: fc.constantFrom(['sequence_id', 'note', 'sign'], ['Sequence ID', 'Note', ' SIGN ']),
      encoding: fc.constantFrom('utf8', 'utf16le' as const),
    });
    fc.assert(
      fc.property(habits, ({ separator, newline, above, headings, encoding }) => {
        const rows = [headings, ['1', '"a, b; c"', 'café'], ['', '', ''], ['2', '', ' dog']].map((row) =>
          row.join(separator),
        );
        expect(
          cells(Buffer.from(`\ufeff${[...above, ...rows, ''].join(newline)}`, encoding as BufferEncoding)),
        ).toEqual([
          { sign: 'café', sequence_id: '1' },
          { sign: 'dog', sequence_id: '2' },
        ]);
      }),
    );
  });

  it.each([
    ['', 't.csv: the file is empty'],
    ['sign,id\na,1', 't.csv: the column "sequence_id" is missing'],
    ['sign,Sign,sequence_id\na,b,1', 'more than one column is called "sign"'],
    ['sign,sequence_id\na,1\n"b,2', 't.csv, row 3'],
  ])('name what is wrong with %j', (text, message) => {
    expect(() => cells(Buffer.from(text))).toThrow(message);
  });
});

describe('the lexicon', () => {
  const lexicon = (rows: string) =>
    readLexicon(Buffer.from(`EntryID,Code,Handshape.2.0\n${rows}`), 'lex.csv');

  it('finds a word’s first sign, and notes when its signs differ', () => {
    const entries = lexicon('wave_2,X2,5\nwave_1,X1,open_b\nsee_you,X3,v');
    const lookUp = (gloss: string) => Object.values(labelByWord(entries, gloss));
    expect(lookUp('WAVE')).toEqual(['X1', 'open_b', 'gloss-ambiguous']);
    expect(lookUp('wave_2')).toEqual(['X2', '5', 'gloss']);
    expect(lookUp('seeyou')).toEqual(['X3', 'v', 'gloss']);
    expect(lookUp('other')).toEqual([null, null, null]);
  });

  it('names an unknown handshape with its row', () => {
    expect(() => lexicon('a,X1,5\nb,X2,paw')).toThrow('lex.csv, row 3: "paw" is not a known handshape');
  });
});
