// Scores the recordings of a self-test, and turns them into files.
import Papa from 'papaparse';
import { clipsParquet } from '../../formats/clips-parquet.ts';
import { framesToClip } from '../../formats/frames-to-clip.ts';
import type { Target } from '../../inventory/targets.ts';
import type { Observation } from '../../pipeline/engine.ts';
import { RemotePipeline } from '../../pipeline/remote-pipeline.ts';
import { MODEL_NAMES, type ModelName } from '../../recognizer/choices.ts';
import type { Candidate } from '../../recognizer/ranking.ts';

export interface Recording {
  target: Target;
  observations: Observation[];
}

export interface Answer {
  target: Target;
  model: ModelName;
  /** Undefined if the model could not read the recording. */
  best: Candidate | undefined;
  isRight: boolean;
  /** False for a shape that the model was never trained on. */
  isKnown: boolean;
}

/** Only the hand that was being read, so that each model is judged on the same one. */
const dominantOnly = ({ frame, reading }: Observation): Observation['frame'] => ({
  timeMs: frame.timeMs,
  [reading!.side]: frame[reading!.side],
});

/** Each model gets a pipeline of its own, which knows nothing that the user has taught. */
export async function scoreRecordings(recordings: readonly Recording[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const model of MODEL_NAMES) {
    const pipeline = new RemotePipeline(model);
    try {
      await pipeline.start('wasm');
      for (const { target, observations } of recordings) {
        const top = (await pipeline.replay(observations.map(dominantOnly)))?.top ?? [];
        const isKnown = top.length === 0 || top.some(({ handshape }) => handshape === target.handshape);
        answers.push({
          target,
          model,
          best: top[0],
          isRight: top[0]?.handshape === target.handshape,
          isKnown,
        });
      }
    } finally {
      pipeline.stop();
    }
  }
  return answers;
}

export function answersCsv(answers: readonly Answer[]): string {
  const rows = answers.map(({ target, model, best, isRight, isKnown }) => ({
    prompt: target.title,
    handshape: target.handshape,
    model,
    answer: best?.handshape ?? '',
    probability: best?.probability.toFixed(3) ?? '',
    right: isRight,
    known_to_model: isKnown,
  }));
  return Papa.unparse(rows, { escapeFormulae: true });
}

export function recordingsParquet(recordings: readonly Recording[]): Promise<ArrayBuffer> {
  const signer = `self-test/${crypto.randomUUID().slice(0, 8)}`;
  return clipsParquet(
    recordings.map(({ target, observations }) => {
      const { width, height } = observations[0]!.size;
      const labels = { source: 'self-test', signer, handshape: target.handshape, label_basis: 'prompt' };
      return framesToClip(observations.map(dominantOnly), width / height, {
        id: `${signer}/${target.id}`,
        ...labels,
      });
    }),
  );
}
