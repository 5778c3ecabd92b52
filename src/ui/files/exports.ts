import type { Clip } from '../../formats/clip.ts';
import { clipsParquet } from '../../formats/clips-parquet.ts';
import { allFrames } from '../../formats/footage.ts';
import { framesToClip } from '../../formats/frames-to-clip.ts';
import { timelineCsv, timelineEaf, type Row } from '../../formats/timeline-files.ts';
import { saveAs, saveFile } from '../shared/save-file.ts';
import type { Done } from './batch.ts';

export type Finished = Done & { file: File };

function rowsOf({ file, footage, reading }: Finished): Row[] {
  const shapes =
    footage.kind === 'video'
      ? reading.timeline
      : Object.values(reading.hands).map(({ side, top }) => ({ hand: side, ...top[0]! }));
  return shapes.map((shape) => ({ file: file.name, ...shape }));
}

export const exportCsv = (finished: Finished[]): void =>
  saveFile('handshapes', 'csv', timelineCsv(finished.flatMap(rowsOf)));

/** Named after the video, as ELAN expects. */
export const exportEaf = ({ file, reading }: Finished): void =>
  saveAs(`${file.name.replace(/\.[^.]*$/, '')}.eaf`, timelineEaf(reading.timeline, file, new Date()));

export async function exportClips(finished: Finished[]): Promise<void> {
  async function* clips(): AsyncGenerator<Clip> {
    for (const [index, { file, footage }] of finished.entries()) {
      // Every pasted picture is called image.png.
      const isRepeat = finished.findIndex((other) => other.file.name === file.name) < index;
      const id = `files/${file.name}${isRepeat ? ` (${index + 1})` : ''}`;
      yield framesToClip(await allFrames(footage), footage.aspect, { id, source: 'files' });
    }
  }
  saveFile('handshapes', 'parquet', await clipsParquet(clips()));
}
