import { readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blendPoses } from '../../src/avatar/blend.ts';
import { formPose } from '../../src/avatar/form-pose.ts';
import { idealLandmarks } from '../../src/avatar/scene.ts';
import { runTrial } from '../../src/cli/trials.ts';
import { loadRecognizer } from '../../src/cli/model-files.ts';
import { jitterFrame } from '../../src/hand/disturb.ts';
import { mirrorFrame } from '../../src/hand/frame.ts';
import { clipFrames } from '../../src/formats/clip.ts';
import type { Frame } from '../../src/hand/frame.ts';
import { mirror, type Landmarks } from '../../src/hand/landmarks.ts';
import { Random } from '../../src/hand/random.ts';
import { HANDSHAPE_IDS, type HandshapeId } from '../../src/inventory/handshapes.ts';
import { LABELS, PAPER_LABELS } from '../../src/inventory/labels.ts';
import { REFERENCES } from '../../src/inventory/references.ts';
import { readLive, readWhole } from '../../src/pipeline/clip.ts';
import { LivePipeline, type Guidance } from '../../src/pipeline/live.ts';
import { namedShape } from '../../src/pipeline/reading.ts';
import { MODEL_NAMES } from '../../src/recognizer/choices.ts';
import { openSession } from '../../src/recognizer/session.ts';
import { dataPath, hasData } from '../support/data.ts';
import { clipOf, FRONT, moved, posed, video } from '../support/hands.ts';
import { expectParity, parityInputs } from '../support/parity.ts';

const recognizer = await loadRecognizer('default');

describe.each(MODEL_NAMES)('the model %s', (name) => {
  it('gives PyTorch’s answers on WASM', async () => {
    const session = await openSession(readFileSync(`models/${name}/model.onnx`), 'wasm');
    expectParity(name, await session.run(parityInputs(name)));
  });

  it('is within 3 MB, and knows the labels it should', async () => {
    expect(statSync(`models/${name}/model.onnx`).size).toBeLessThanOrEqual(3e6);
    expect((await loadRecognizer(name)).manifest.labels).toEqual(name === 'paper' ? PAPER_LABELS : LABELS);
  });

  it('answers alike wherever the hand is, at any size, mirrored, and in a frame of any shape', async () => {
    const model = await loadRecognizer(name);
    const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    const shapes = fc.constantFrom(...HANDSHAPE_IDS);
    await fc.assert(
      fc.asyncProperty(
        shapes,
        between(-0.4, 0.4),
        between(0.2, 2),
        between(0.5, 2),
        fc.boolean(),
        async (id, shift, scale, aspect, flip) => {
          const hands = [0, 1, 2, 3].map((step) =>
            moved(posed(id, { ...FRONT, yaw: 5 * step ** 2 }), step / 40, 0),
          );
          const squeezed = hands.map(
            (hand) =>
              moved(hand, shift, -shift, scale).map((value, index) =>
                index % 3 === 1 ? value : value / aspect,
              ) as Landmarks,
          );
          const frames = clipFrames(clipOf(id, squeezed, { aspect }));
          const [expected] = (await readWhole(model, clipFrames(clipOf(id, hands))))!.top;
          const { top } = (await readWhole(model, flip ? frames.map(mirrorFrame) : frames))!;
          expect(top.find(({ handshape }) => handshape === expected!.handshape)!.probability).toBeCloseTo(
            expected!.probability,
            2,
          );
        },
      ),
    );
  });
});

describe('the default model', () => {
  it('recognises each of the 60 reference poses', async () => {
    const answers = [];
    for (const id of HANDSHAPE_IDS) {
      answers.push(
        (await readWhole(recognizer, [{ timeMs: 0, right: posed(id, { ...FRONT, yaw: 35 }) }]))!.top[0]!
          .handshape,
      );
    }
    expect(answers).toEqual(HANDSHAPE_IDS);
  });

  it('says that a lone ring finger is no ASL handshape', async () => {
    const pose = formPose({
      fingers: ['closed', 'closed', 'straight', 'closed'],
      thumb: 'over-index',
      spacing: 'together',
    });
    const { none } = (await readWhole(recognizer, [
      { timeMs: 0, right: idealLandmarks({ pose, view: FRONT }) as Landmarks },
    ]))!;
    expect(none).toBeGreaterThan(0.6);
  });

  it.runIf(hasData)(
    'makes far fewer errors than the paper’s on real signs, and reads real holds',
    async () => {
      const signs = ['wlasl-val', 'popsign-val'].map((name) => dataPath(`clips/${name}.parquet`));
      const errors = async (model: string) =>
        1 - (await runTrial(signs, { model })).overall.paperClasses.top1;
      const paper = await errors('paper');
      expect(paper).toBeLessThan(0.52);
      expect(await errors('default')).toBeLessThan(0.6 * paper);
      expect(
        (await runTrial([dataPath('clips/holds-val.parquet')], { model: 'default' })).overall.top1,
      ).toBeGreaterThan(0.95);
    },
  );
});

describe('Live', () => {
  async function namesShown(frames: Frame[], hand: Guidance['hand'] = 'auto') {
    const [pipeline, random] = [new LivePipeline(recognizer), new Random(1)];
    const shown = [];
    for (const frame of frames) {
      const reading = await pipeline.push(jitterFrame(frame, 0.02, random), { hand });
      shown.push({ timeMs: frame.timeMs, reading, name: namedShape(reading) });
    }
    return shown;
  }
  const namesFrom = (shown: Awaited<ReturnType<typeof namesShown>>, startMs: number, endMs = Infinity) =>
    new Set(shown.filter(({ timeMs }) => timeMs >= startMs && timeMs < endMs).map(({ name }) => name));

  const changes: [HandshapeId, HandshapeId][] = [
    ['s', '5'],
    ['v', 'w'],
    ['a', 's'],
    ['h', 'v'],
    ['1', 'l'],
    ['4', 'closed_b'],
  ];
  it.each(changes.flatMap((pair) => [10, 30, 60].map((fps) => [...pair, fps] as const)))(
    'follows %s to %s within 300 ms at %i frames a second, and does not flicker',
    async (from, to, fps) => {
      const [startMs, settledMs] = [1000, 1100];
      const frames = video(
        2200,
        (timeMs) => {
          const amount = Math.min(1, Math.max(0, (timeMs - startMs) / (settledMs - startMs)));
          return {
            right: idealLandmarks({
              pose: blendPoses(REFERENCES[from].pose, REFERENCES[to].pose, amount),
              view: FRONT,
            }) as Landmarks,
          };
        },
        fps,
      );
      const shown = await namesShown(frames);
      expect(namesFrom(shown, 300, startMs)).toEqual(new Set([from]));
      expect(namesFrom(shown, settledMs + 300)).toEqual(new Set([to]));
    },
  );

  it('rides out a dropped frame, and clears when the hand leaves', async () => {
    const shown = await namesShown(
      video(1500, (timeMs) => (timeMs === 500 || timeMs > 1000 ? {} : { right: posed('y') })),
    );
    expect(namesFrom(shown, 100, 1000)).toEqual(new Set(['y']));
    expect(shown.filter(({ timeMs, reading }) => timeMs > 1200 && reading)).toEqual([]);
  });

  it('reads the raised hand, unless a dominant hand is set', async () => {
    const frames = video(700, () => ({ left: moved(mirror(posed('l')), 1.8, -0.5), right: posed('w') }));
    expect(namesFrom(await namesShown(frames), 200)).toEqual(new Set(['l']));
    expect(namesFrom(await namesShown(frames, 'right'), 200)).toEqual(new Set(['w']));
  });

  it('reports the shape that it showed longest', async () => {
    const frames = video(2000, (timeMs) => ({
      right: posed(timeMs < 400 ? '5' : timeMs < 1500 ? 'ily' : 'v'),
    }));
    expect((await readLive(recognizer, frames))!.top[0]!.handshape).toBe('ily');
  });
});
