// The frames of a tracked file, packed into a blob so that the browser may keep an hour of them on disk.
import { VALUES_PER_BODY } from '../hand/body.ts';
import type { Frame } from '../hand/frame.ts';
import { VALUES_PER_HAND } from '../hand/landmarks.ts';

/** A record is the time and then these, with NaN for a part that was not found. */
const PARTS = [
  ['left', 1, VALUES_PER_HAND],
  ['right', 1 + VALUES_PER_HAND, VALUES_PER_HAND],
  ['body', 1 + 2 * VALUES_PER_HAND, VALUES_PER_BODY],
] as const;
const RECORD_VALUES = 1 + 2 * VALUES_PER_HAND + VALUES_PER_BODY;
const RECORD_BYTES = RECORD_VALUES * Float32Array.BYTES_PER_ELEMENT;
const RECORDS_PER_CHUNK = 1000;

export interface Footage {
  kind: 'photo' | 'video';
  aspect: number;
  /** A blob, or a stand-in for one that is in another process. */
  records: { size: number; slice(start: number, end: number): Pick<Blob, 'arrayBuffer'> };
}

export const frameCount = ({ records }: Footage): number => records.size / RECORD_BYTES;

export async function packFrames(frames: AsyncIterable<Frame> | Iterable<Frame>): Promise<Blob> {
  const chunks: Blob[] = [];
  const records: Float32Array<ArrayBuffer>[] = [];
  for await (const frame of frames) {
    const record = new Float32Array(RECORD_VALUES).fill(NaN);
    record[0] = frame.timeMs;
    for (const [part, offset] of PARTS) record.set(frame[part] ?? [], offset);
    if (records.push(record) === RECORDS_PER_CHUNK) chunks.push(new Blob(records.splice(0)));
  }
  return new Blob([...chunks, ...records]);
}

async function unpack({ records }: Footage, first: number, count: number): Promise<Frame[]> {
  const values = new Float32Array(
    await records.slice(first * RECORD_BYTES, (first + count) * RECORD_BYTES).arrayBuffer(),
  );
  return Array.from({ length: values.length / RECORD_VALUES }, (_, index) => {
    const start = index * RECORD_VALUES;
    const parts = PARTS.filter(([, offset]) => !Number.isNaN(values[start + offset])).map(
      ([part, offset, size]) => [part, values.slice(start + offset, start + offset + size)],
    );
    return { timeMs: values[start]!, ...Object.fromEntries(parts) } as Frame;
  });
}

export async function* footageFrames(footage: Footage): AsyncGenerator<Frame> {
  for (let first = 0; first < frameCount(footage); first += RECORDS_PER_CHUNK)
    yield* await unpack(footage, first, RECORDS_PER_CHUNK);
}

export const allFrames = (footage: Footage): Promise<Frame[]> => unpack(footage, 0, frameCount(footage));

/** The last frame at or before `timeMs`, or else the first. */
export async function frameAt(footage: Footage, timeMs: number): Promise<Frame | undefined> {
  let [low, high] = [0, frameCount(footage) - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((await unpack(footage, middle, 1))[0]!.timeMs <= timeMs) low = middle;
    else high = middle - 1;
  }
  return (await unpack(footage, low, 1))[0];
}
