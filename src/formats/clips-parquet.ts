import { asyncBufferFromBlob, type AsyncBuffer } from 'hyparquet';
import { ByteWriter, ParquetWriter, type SchemaElement, type Writer } from 'hyparquet-writer';
import { SIDES } from '../hand/frame.ts';
import { sum } from '../hand/statistics.ts';
import { LIST_COLUMNS, parseClip, TEXT_COLUMNS, type Clip } from './clip.ts';
import { InputError } from './input-error.ts';
import { readRows } from './parquet.ts';

/** The writer holds a row group in memory, so groups stay small. */
const CLIPS_PER_GROUP = 500;
const FRAMES_PER_GROUP = 30_000;

const COLUMNS = {
  required: ['id', 'aspect', 'frames'],
  optional: [...TEXT_COLUMNS, 'fps', ...Object.keys(LIST_COLUMNS)],
};

export async function* readClips(file: AsyncBuffer, name: string): AsyncGenerator<Clip> {
  let rowNumber = 0;
  for await (const row of readRows(file, name, COLUMNS)) {
    if (!SIDES.some((side) => side in row))
      throw new InputError(`${name}: needs a "left" or a "right" column`);
    yield parseClip(row, `${name}, row ${++rowNumber}`);
  }
}

const FIELDS: SchemaElement[][] = [
  ...['id', ...TEXT_COLUMNS].map((name): SchemaElement[] => [
    { name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' },
  ]),
  [{ name: 'aspect', type: 'FLOAT', repetition_type: 'REQUIRED' }],
  [{ name: 'fps', type: 'FLOAT', repetition_type: 'OPTIONAL' }],
  [{ name: 'frames', type: 'INT32', repetition_type: 'REQUIRED' }],
  ...Object.keys(LIST_COLUMNS).map((name): SchemaElement[] => [
    { name, converted_type: 'LIST', repetition_type: 'OPTIONAL', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', type: 'FLOAT', repetition_type: 'OPTIONAL' },
  ]),
];

/** Writes the clips as they arrive, and returns how many there were. */
export async function writeClips(
  writer: Writer,
  clips: AsyncIterable<Clip> | Iterable<Clip>,
): Promise<number> {
  const parquet = new ParquetWriter({
    writer,
    schema: [{ name: 'root', num_children: FIELDS.length }, ...FIELDS.flat()],
  });
  const group: Clip[] = [];
  const flush = async (): Promise<void> => {
    const rows = group.splice(0);
    const columnData = FIELDS.map(([field]) => ({
      name: field!.name,
      data: rows
        .map((clip) => clip[field!.name as keyof Clip])
        .map((value) => (value instanceof Float32Array ? Array.from(value) : value)),
    }));
    await parquet.write({ columnData, rowGroupSize: CLIPS_PER_GROUP });
  };

  let count = 0;
  for await (const clip of clips) {
    count++;
    if (group.push(clip) === CLIPS_PER_GROUP || sum(group.map(({ frames }) => frames)) > FRAMES_PER_GROUP)
      await flush();
  }
  if (group.length > 0) await flush();
  await parquet.finish();
  return count;
}

/** A whole clips file in memory, for a download. */
export async function clipsParquet(clips: AsyncIterable<Clip> | Iterable<Clip>): Promise<ArrayBuffer> {
  const writer = new ByteWriter();
  await writeClips(writer, clips);
  return writer.getBuffer();
}

/** The clips of a file that the user has picked. */
export const readClipsBlob = (file: File): AsyncGenerator<Clip> =>
  readClips(asyncBufferFromBlob(file), file.name);
