// Times the live pipeline on one WASM thread, from landmarks to a reading: npm run bench:model
import { blendPoses } from '../src/avatar/blend.ts';
import { idealLandmarks } from '../src/avatar/scene.ts';
import { loadRecognizer } from '../src/cli/model-files.ts';
import { mirror, type Landmarks } from '../src/hand/landmarks.ts';
import { mean, median, quantile } from '../src/hand/statistics.ts';
import { HANDSHAPE_IDS } from '../src/inventory/handshapes.ts';
import { REFERENCES } from '../src/inventory/references.ts';
import { LivePipeline } from '../src/pipeline/live.ts';
import { MODEL_NAMES } from '../src/recognizer/choices.ts';

const FRAMES_PER_SHAPE = 40;
const WARM_UP_FRAMES = 400;

const poses = HANDSHAPE_IDS.map((id) => REFERENCES[id].pose);
const hands = poses.flatMap((pose, index) =>
  Array.from({ length: FRAMES_PER_SHAPE }, (_, step) => {
    const blend = blendPoses(poses.at(index - 1)!, pose, Math.min(1, step / 5));
    return idealLandmarks({ pose: blend, view: { yaw: step, pitch: 0, roll: 0 } }) as Landmarks;
  }),
);

const table: Record<string, Record<string, string>> = {};
for (const model of MODEL_NAMES) {
  const pipeline = new LivePipeline(await loadRecognizer(model));
  const times: number[] = [];
  for (const [index, hand] of hands.entries()) {
    const startMs = performance.now();
    await pipeline.push({ timeMs: (index * 1000) / 30, right: hand, left: mirror(hands[0]!) });
    if (index >= WARM_UP_FRAMES) times.push(performance.now() - startMs);
  }
  table[model] = {
    'median ms': median(times).toFixed(2),
    'mean ms': mean(times).toFixed(2),
    'p95 ms': quantile(times, 0.95).toFixed(2),
  };
}
console.table(table);
