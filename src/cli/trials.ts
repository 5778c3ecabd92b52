// Runs a model over labelled clips, under the conditions asked for.
import { toOutcome, type Outcome } from '../evaluation/outcome.ts';
import { buildReport, type Report } from '../evaluation/report.ts';
import {
  buildSignReport,
  toSignOutcome,
  type SignOutcome,
  type SignReport,
} from '../evaluation/sign-report.ts';
import { featuresOf } from '../formats/asl-lex.ts';
import { clipFrames, type Clip } from '../formats/clip.ts';
import { InputError } from '../formats/input-error.ts';
import { atFrameRate, croppedTo, jitterFrame, withBodyAt } from '../hand/disturb.ts';
import { mirrorFrame, type Frame } from '../hand/frame.ts';
import { Random } from '../hand/random.ts';
import { heldForASecond, readLive, readWhole } from '../pipeline/clip.ts';
import { lookUp } from '../pipeline/lookup.ts';
import { labelOf, readClipFiles, readLexiconFile } from './clip-files.ts';
import { loadRecognizer, loadSignModel } from './model-files.ts';

const PORTRAIT = 9 / 16;

export interface Trial {
  model: string;
  live?: boolean;
  mirror?: boolean;
  jitter?: number;
  fps?: number;
  bodyFps?: number;
  portrait?: boolean;
  lexicon?: string | undefined;
}

function disturbed(
  clip: Clip,
  { mirror, jitter, fps, bodyFps, portrait }: Trial,
  random: Random,
): readonly Frame[] {
  let frames: readonly Frame[] = clipFrames(clip);
  if (portrait) frames = croppedTo(frames, PORTRAIT);
  if (mirror) frames = frames.map(mirrorFrame);
  if (jitter) frames = heldForASecond(frames).map((frame) => jitterFrame(frame, jitter, random));
  if (fps) frames = atFrameRate(frames, fps);
  return bodyFps ? withBodyAt(frames, bodyFps) : frames;
}

export async function runTrial(paths: string[], trial: Trial): Promise<Report> {
  const recognizer = await loadRecognizer(trial.model);
  const random = new Random(0);
  const outcomes: Outcome[] = [];
  let unlabelledClips = 0;
  for await (const { clip, path, place } of readClipFiles(paths)) {
    const label = labelOf(clip, place);
    if (!label) unlabelledClips++;
    else
      outcomes.push(
        toOutcome(
          path,
          clip,
          label,
          await (trial.live ? readLive : readWhole)(recognizer, disturbed(clip, trial, random)),
        ),
      );
  }
  if (outcomes.length === 0)
    throw new InputError(
      'No clip in these files has a "handshape" to be scored against. To score glosses, add --model signs.',
    );
  return buildReport(outcomes, { live: false, mirror: false, jitter: 0, ...trial, unlabelledClips });
}

export async function runSignTrial(paths: string[], trial: Trial): Promise<SignReport> {
  if (trial.live) throw new InputError('--live replays handshapes, and does not apply to a sign model.');
  const model = await loadSignModel(trial.model);
  const lexicon = trial.lexicon === undefined ? undefined : await readLexiconFile(trial.lexicon);
  const random = new Random(0);
  const outcomes: SignOutcome[] = [];
  for await (const { clip, path, place } of readClipFiles(paths)) {
    const features = featuresOf(labelOf(clip, place), lexicon?.byCode(clip.asllex_code));
    if (!clip.gloss && !features.Handshape) continue;
    const found = await lookUp(model, disturbed(clip, trial, random), Infinity);
    outcomes.push(toSignOutcome({ ...clip, file: path, features }, found, model.manifest.trainedFeatures));
  }
  if (outcomes.length === 0)
    throw new InputError('No clip in these files has a "gloss" to be scored against.');
  return buildSignReport(outcomes, trial);
}
