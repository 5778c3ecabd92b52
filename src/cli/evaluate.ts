import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jitterFrame, mirrorFrame } from '../evaluation/disturb.ts';
import { toOutcome, type Outcome } from '../evaluation/outcome.ts';
import { reportPage, scoreColumns } from '../evaluation/report-page.ts';
import { buildReport, type Report } from '../evaluation/report.ts';
import { clipFrames } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import type { Frame } from '../hand/frame.ts';
import { Random } from '../hand/random.ts';
import { heldForASecond, readLive, readWhole } from '../pipeline/clip.ts';
import { labelOf, readClipFiles } from './clip-files.ts';
import { loadRecognizer } from './model-files.ts';

export interface Trial {
  model: string;
  live?: boolean;
  mirror?: boolean;
  jitter?: number;
}

export async function runTrial(
  paths: string[],
  { model, live = false, mirror = false, jitter = 0 }: Trial,
): Promise<Report> {
  const recognizer = await loadRecognizer(model);
  const random = new Random(0);
  const outcomes: Outcome[] = [];
  let unlabelledClips = 0;

  for await (const { clip, path, place } of readClipFiles(paths)) {
    const label = labelOf(clip, place);
    if (!label) {
      unlabelledClips++;
      continue;
    }
    let frames: readonly Frame[] = clipFrames(clip);
    if (mirror) frames = frames.map(mirrorFrame);
    if (jitter > 0) frames = heldForASecond(frames).map((frame) => jitterFrame(frame, jitter, random));
    outcomes.push(toOutcome(path, clip, label, await (live ? readLive : readWhole)(recognizer, frames)));
  }
  if (outcomes.length === 0)
    throw new InputError('No clip in these files has a "handshape" to be scored against.');
  return buildReport(outcomes, { model, live, mirror, jitter, unlabelledClips });
}

export async function evaluate(
  paths: string[],
  options: Trial & { output: string; json?: boolean },
): Promise<void> {
  const report = await runTrial(paths, options);
  const [jsonPath, pagePath] = [join(options.output, 'report.json'), join(options.output, 'report.html')];
  await mkdir(options.output, { recursive: true });
  await writeFile(jsonPath, `${JSON.stringify(report, null, 2)}\n`);
  await writeFile(pagePath, reportPage(report));

  if (options.json) console.log(JSON.stringify(report));
  else
    console.table(
      Object.fromEntries(
        Object.entries(report.by.file).map(([file, scores]) => [file, scoreColumns(scores)]),
      ),
    );
  console.error(`Wrote ${jsonPath} and ${pagePath}`);
}
