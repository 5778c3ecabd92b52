import { once } from 'node:events';
import { acceptedShapes } from '../coach/acceptance.ts';
import { clipFrames } from '../formats/clip.ts';
import { readLive, readWhole } from '../pipeline/clip.ts';
import type { Candidate } from '../recognizer/ranking.ts';
import { readClipFiles } from './clip-files.ts';
import { loadRecognizer } from './model-files.ts';

export interface RecognizeOptions {
  model: string;
  top: number;
  live?: boolean;
  json?: boolean;
}

const ID_WIDTH = 32;
const CANDIDATE_WIDTH = 22;

const rounded = (probability: number): number => Number(probability.toFixed(6));
const percent = (probability: number): string => `${Math.round(100 * probability)}%`;

function tableRow(id: string, none: string, cells: string[]): string {
  // An id is the file's own text, and must not be able to steer the terminal.
  const shown = id.replaceAll(/\p{Cc}/gu, ' ').padEnd(ID_WIDTH);
  return [shown, none.padStart(7), ...cells.map((cell) => cell.padEnd(CANDIDATE_WIDTH))].join('  ').trimEnd();
}

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export async function recognize(paths: string[], options: RecognizeOptions): Promise<void> {
  const recognizer = await loadRecognizer(options.model);
  const read = options.live ? readLive : readWhole;
  let needsHeading = !options.json;

  for await (const { clip } of readClipFiles(paths)) {
    const reading = await read(recognizer, clipFrames(clip));
    const top: Candidate[] = (reading?.top ?? [])
      .slice(0, options.top)
      .map(({ handshape, probability }) => ({ handshape, probability: rounded(probability) }));

    if (needsHeading) await print(tableRow('Clip', 'Not ASL', ['Handshapes, likeliest first']));
    needsHeading = false;
    if (options.json) {
      const accepted = acceptedShapes(reading?.top ?? [], recognizer.manifest.thresholds.accept);
      const none = reading ? rounded(reading.none) : null;
      await print(JSON.stringify({ id: clip.id, top, none, accepted, hand: reading?.side ?? null }));
    } else {
      const cells = top.map(({ handshape, probability }) => `${handshape} ${percent(probability)}`);
      await print(
        reading ? tableRow(clip.id, percent(reading.none), cells) : tableRow(clip.id, '', ['no hand']),
      );
    }
  }
}
