import type { AsyncBuffer } from 'hyparquet';
import { SIDES } from '../hand/frame.ts';
import { JOINT_COUNT, VALUES_PER_HAND } from '../hand/landmarks.ts';
import { MAX_FRAMES, type Clip } from './clip.ts';
import { InputError } from './input-error.ts';
import { readRows } from './parquet.ts';
import { readTable, withoutDecimals, type TableRow } from './table.ts';

/** The download does not record it. Signers held their phones upright. */
const ASPECT = 0.75;

const INDEX_COLUMNS = ['path', 'participant_id', 'sequence_id', 'sign'] as const;
export type PopSignRow = TableRow<(typeof INDEX_COLUMNS)[number]>;

export function readPopSignIndex(bytes: Uint8Array, name: string): PopSignRow[] {
  const rows = readTable(bytes, name, INDEX_COLUMNS);
  for (const { row, cells } of rows) {
    const empty = INDEX_COLUMNS.find((column) => cells[column] === '');
    if (empty) throw new InputError(`${name}, row ${row}: "${empty}" is empty`);
    for (const column of ['participant_id', 'sequence_id'] as const)
      cells[column] = withoutDecimals(cells[column]);
  }
  if (rows.length === 0) throw new InputError(`${name}: it lists no recordings`);
  return rows;
}

/** The hands of one recording, from its first frame with a hand to its last. */
export async function readPopSignHands(
  file: AsyncBuffer,
  name: string,
): Promise<Pick<Clip, 'aspect' | 'frames' | 'left' | 'right'>> {
  const points: { side: string; frame: number; joint: number; xyz: number[] }[] = [];
  let rowNumber = 0;
  for await (const row of readRows(file, name, {
    required: ['frame', 'type', 'landmark_index', 'x', 'y', 'z'],
  })) {
    rowNumber++;
    const side = SIDES.find((candidate) => row['type'] === `${candidate}_hand`);
    const xyz = [row['x'], row['y'], row['z']];
    if (!side || !xyz.every((value) => typeof value === 'number') || !xyz.every(Number.isFinite)) continue;
    const [frame, joint] = [Number(row['frame']), Number(row['landmark_index'])];
    if (
      !Number.isInteger(frame) ||
      frame < 0 ||
      frame >= MAX_FRAMES ||
      !(joint >= 0 && joint < JOINT_COUNT)
    ) {
      throw new InputError(
        `${name}, row ${rowNumber}: frame ${frame}, landmark ${joint} is not a joint of a hand`,
      );
    }
    points.push({ side, frame, joint, xyz });
  }

  const first = points.reduce((least, { frame }) => Math.min(least, frame), Infinity);
  const frames = points.reduce((most, { frame }) => Math.max(most, frame - first + 1), 0);
  const [left = null, right = null] = SIDES.map((side) => {
    const own = points.filter((point) => point.side === side);
    if (own.length === 0) return null;
    const values = new Float32Array(frames * VALUES_PER_HAND).fill(NaN);
    for (const { frame, joint, xyz } of own) values.set(xyz, (frame - first) * VALUES_PER_HAND + 3 * joint);
    return values;
  });
  return { aspect: ASPECT, frames, left, right };
}
