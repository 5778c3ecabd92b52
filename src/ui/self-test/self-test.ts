// Scores the recordings of a self-test, and turns them into files.
import { ByteWriter } from 'hyparquet-writer';
import Papa from 'papaparse';
import type { Clip } from '../../formats/clip.ts';
import { writeClips } from '../../formats/clips-parquet.ts';
import { SIDES, type Side } from '../../hand/frame.ts';
import { VALUES_PER_HAND } from '../../hand/landmarks.ts';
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

function toClip({ target, observations }: Recording, signer: string): Clip {
  const [first, last] = [observations[0]!, observations.at(-1)!];
  const aspect = first.size.width / first.size.height;
  const coordinates = (side: Side): Clip[Side] => {
    const hands = observations.map((observation) => dominantOnly(observation)[side]);
    if (!hands.some(Boolean)) return null;
    // Back from frame heights by the clip's one aspect, which stays right even if the phone was turned.
    const values = hands.flatMap((hand) => (hand ? [...hand] : Array<number>(VALUES_PER_HAND).fill(NaN)));
    return Float32Array.from(values, (value, index) => (index % 3 === 1 ? value : value / aspect));
  };
  const [left = null, right = null] = SIDES.map(coordinates);
  return {
    id: `${signer}/${target.id}`,
    source: 'self-test',
    signer,
    split: null,
    gloss: null,
    asllex_code: null,
    handshape: target.handshape,
    label_basis: 'prompt',
    aspect,
    fps: (1000 * (observations.length - 1)) / (last.frame.timeMs - first.frame.timeMs) || null,
    frames: observations.length,
    left,
    right,
  };
}

export async function recordingsParquet(recordings: readonly Recording[]): Promise<ArrayBuffer> {
  const signer = `self-test/${crypto.randomUUID().slice(0, 8)}`;
  const writer = new ByteWriter();
  await writeClips(
    writer,
    recordings.map((recording) => toClip(recording, signer)),
  );
  return writer.getBuffer();
}
