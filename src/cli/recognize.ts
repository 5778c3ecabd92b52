import { once } from 'node:events';
import { acceptedShapes, CANT_TELL, judge } from '../coach/judge.ts';
import { clipFrames } from '../formats/clip.ts';
import type { Target } from '../inventory/targets.ts';
import { readLive, readWhole } from '../pipeline/clip.ts';
import type { Candidate } from '../recognizer/ranking.ts';
import { readClipFiles } from './clip-files.ts';
import { loadRecognizer } from './model-files.ts';

export interface RecognizeOptions {
  model: string;
  top: number;
  live?: boolean;
  target?: Target;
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
  const { accept } = recognizer.manifest.thresholds;
  let needsHeading = !options.json;

  for await (const { clip } of readClipFiles(paths)) {
    const reading = await read(recognizer, clipFrames(clip));
    const top: Candidate[] = (reading?.top ?? [])
      .slice(0, options.top)
      .map(({ handshape, probability }) => ({ handshape, probability: rounded(probability) }));

    const judgement = options.target && (reading ? judge(options.target, reading, accept) : CANT_TELL);

    if (needsHeading) await print(tableRow('Clip', 'Not ASL', ['Handshapes, likeliest first']));
    needsHeading = false;
    if (options.json) {
      const accepted = reading ? acceptedShapes(reading, accept) : [];
      const none = reading ? rounded(reading.none) : null;
      const coaching = judgement && { verdict: judgement.verdict, hint: judgement.hint ?? null };
      await print(
        JSON.stringify({ id: clip.id, top, none, accepted, hand: reading?.side ?? null, ...coaching }),
      );
    } else {
      const cells = top.map(({ handshape, probability }) => `${handshape} ${percent(probability)}`);
      if (judgement) cells.push([judgement.verdict, judgement.hint?.text].filter(Boolean).join(': '));
      await print(
        reading ? tableRow(clip.id, percent(reading.none), cells) : tableRow(clip.id, '', ['no hand']),
      );
    }
  }
}
