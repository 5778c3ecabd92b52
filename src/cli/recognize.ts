import { allFrames } from '../formats/footage.ts';
import type { Hold } from '../inventory/holds.ts';
import type { Target } from '../inventory/targets.ts';
import { readLive, readWhole } from '../pipeline/clip.ts';
import { readFootage } from '../pipeline/read-footage.ts';
import { rounded, toResult, type Result } from '../pipeline/result.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';
import { readInputs, type Input } from './inputs.ts';
import { loadRecognizer } from './model-files.ts';
import { percent, print, tableRow } from './output.ts';

export interface RecognizeOptions {
  model: string;
  top: number;
  live?: boolean;
  target?: Target;
  json?: boolean;
}

interface Line extends Result {
  id: string;
  hands?: Result[];
  timeline?: Hold[];
}

async function toLine(recognizer: Recognizer, input: Input, options: RecognizeOptions): Promise<Line> {
  const { id } = input;
  const { accept } = recognizer.manifest.thresholds;
  if ('frames' in input) {
    const reading = await (options.live ? readLive : readWhole)(recognizer, input.frames);
    return { id, ...toResult(reading, accept, options) };
  }
  const { whole, hands, timeline } = await readFootage(recognizer, input.footage);
  const holds = timeline.map((hold) => ({
    ...hold,
    probability: rounded(hold.probability),
    startMs: Math.round(hold.startMs),
    endMs: Math.round(hold.endMs),
  }));
  return {
    id,
    ...toResult(
      options.live ? await readLive(recognizer, await allFrames(input.footage)) : whole,
      accept,
      options,
    ),
    hands: Object.values(hands).map((reading) => toResult(reading, accept, options)),
    ...(input.footage.kind === 'video' && { timeline: holds }),
  };
}

function cells({ top, none, verdict, hint }: Result): string[] {
  if (none === null) return ['', 'no hand'];
  const ranking = top.map(({ handshape, probability }) => `${handshape} ${percent(probability)}`);
  return [percent(none), ...ranking, [verdict, hint?.text].filter(Boolean).join(': ')];
}

function tableRows(line: Line): string[] {
  const others = line.hands?.filter(({ hand }) => hand !== line.hand) ?? [];
  const seconds = (timeMs: number): string => (timeMs / 1000).toFixed(2);
  return [
    tableRow(line.id, cells(line)),
    ...others.map((other) => tableRow(`  ${other.hand} hand`, cells(other))),
    ...(line.timeline ?? []).map(({ hand, startMs, endMs, handshape, probability }) =>
      tableRow(`  ${seconds(startMs)}–${seconds(endMs)} s, ${hand} hand`, [
        '',
        `${handshape} ${percent(probability)}`,
      ]),
    ),
  ];
}

export async function recognize(paths: string[], options: RecognizeOptions): Promise<void> {
  const recognizer = await loadRecognizer(options.model);
  let heading = [tableRow('Clip or file', ['Not ASL', 'Handshapes, likeliest first'])];
  for await (const input of readInputs(paths)) {
    const line = await toLine(recognizer, input, options);
    await print(options.json ? JSON.stringify(line) : [...heading, ...tableRows(line)].join('\n'));
    heading = [];
  }
}
