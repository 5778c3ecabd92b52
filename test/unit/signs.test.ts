import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeClipFile } from '../../src/cli/clip-files.ts';
import { loadSignModel } from '../../src/cli/model-files.ts';
import { agreement } from '../../src/evaluation/agreement.ts';
import { clipFrames } from '../../src/formats/clip.ts';
import { framesToClip } from '../../src/formats/frames-to-clip.ts';
import type { Body } from '../../src/hand/body.ts';
import { atFrameRate } from '../../src/hand/disturb.ts';
import { mirrorFrame, type Frame } from '../../src/hand/frame.ts';
import { signExcerpt } from '../../src/hand/sign-excerpt.ts';
import { SignSpotter } from '../../src/hand/sign-spotter.ts';
import { valueWords } from '../../src/inventory/feature-words.ts';
import { FEATURES } from '../../src/inventory/features.ts';
import { lookUp } from '../../src/pipeline/lookup.ts';
import { handshape, jsonLines, scratchFolder } from '../support/command.ts';
import { dataPath, hasData } from '../support/data.ts';
import { clipOf, moved, posed, video } from '../support/hands.ts';

const inScratch = scratchFolder();
const model = await loadSignModel('signs');

// prettier-ignore
const BODY = new Float32Array([0.5, 0.25, 0.53, 0.21, 0.47, 0.21, 0.67, 0.45, 0.33, 0.45, 0.72, 0.75, 0.28, 0.75, 0.7, 1, 0.4, 0.5]) as Body;
const FLAT = posed('open_b');
const handAt = (y: number) => moved(FLAT, 0.3, y, 0.35);
/** A flat hand goes down from the chin. */
const sign = video(1000, (timeMs) => ({ right: handAt(0.15 + timeMs / 4000), body: BODY }));

describe('a sign’s excerpt', () => {
  it('hardly depends on the frame rate', () => {
    const whole = signExcerpt(sign.slice(0, 28), 'right').hand;
    const slow = signExcerpt(atFrameRate(sign, 10), 'right').hand;
    expect(Math.max(...whole.map((value, index) => Math.abs(value - slow[index]!)))).toBeLessThan(1e-4);
  });

  it('leaves out the rest at each end, and a hand that is long gone', () => {
    const resting = video(3000, (timeMs) => ({
      right: handAt(timeMs >= 1000 && timeMs < 2000 ? 0.2 : 0.9),
      body: BODY,
    }));
    resting[0]!.left = handAt(0.9);
    const { hand, other } = signExcerpt(resting, 'right');
    expect([hand.slice(0, 63), hand.slice(-63)]).toEqual([handAt(0.2), handAt(0.2)]);
    expect(other.every((value) => value === 0)).toBe(true);
  });
});

describe('lookup', () => {
  it('gives PyTorch’s answers', async () => {
    const recorded = JSON.parse(readFileSync('models/signs/parity.json', 'utf8'));
    const [hand, other, body] = ['hand', 'other', 'body'].map((name) => new Float32Array(recorded[name]));
    const { feature, value } = model.values[0]!;
    const outputs = await model.run({ hand: hand!, other: other!, body: body! }, { [feature]: value });
    for (const name of ['glosses', 'features'] as const)
      expect(Array.from(outputs[name])).toEqual(
        recorded[name].map((expected: number) => expect.closeTo(expected, 3)),
      );
  });

  it('does not depend on where the signer is, how large, or which hand is dominant', async () => {
    const [expected] = (await lookUp(model, sign, 1))!.signs;
    const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    await fc.assert(
      fc.asyncProperty(
        between(-1, 1),
        between(-1, 1),
        between(0.3, 2),
        fc.boolean(),
        async (x, y, scale, isLeft) => {
          const frames = sign.map(({ timeMs, right }): Frame => ({
            timeMs,
            right: moved(right!, x, y, scale),
            body: BODY.map((value, index) => value * scale + (index % 2 ? y : x)) as Body,
          }));
          const [found] = (await lookUp(model, isLeft ? frames.map(mirrorFrame) : frames, 1))!.signs;
          expect(found).toMatchObject({
            gloss: expected!.gloss,
            probability: expect.closeTo(expected!.probability, 2),
          });
        },
      ),
      { numRuns: 12 },
    );
  });

  it('favours the signs that agree with a correction', async () => {
    const withY = async (corrections = {}) =>
      (await lookUp(model, sign, 10, corrections))!.signs.filter(({ handshape }) => handshape === 'y').length;
    expect(await withY()).toBe(0);
    expect(await withY({ Handshape: 'y' })).toBeGreaterThanOrEqual(3);
  });

  it('has plain words for every value', () => {
    const coded = model.values
      .map(({ feature, value }) => valueWords(feature, value))
      .filter((words) => /[a-z][A-Z]|_|^NA$|^[a-z]+$/.test(words));
    expect(coded).toEqual([]);
  });

  it('prints a line for each clip, and matches nothing to a single frame', async () => {
    const path = inScratch('clips.parquet');
    await writeClipFile(path, [
      framesToClip(sign, 1, { id: 'sign' }),
      clipOf('held', [FLAT]),
      clipOf('empty', []),
    ]);
    const [moving, held, empty] = jsonLines(handshape('lookup', path, '--top', '4', '--json').stdout);
    expect(Object.keys(moving.features).sort()).toEqual([...FEATURES].sort());
    expect(moving).toMatchObject({
      signs: { length: 4 },
      features: { SignType: 'OneHanded', SelectedFingers: 'imrp' },
    });
    expect([held.match, empty]).toMatchObject([false, { signs: [], features: {}, match: false }]);
  });

  it.runIf(hasData)('finds real signs by people it never saw', () => {
    const flags = [
      '--model',
      'signs',
      '--lexicon',
      dataPath('asl-lex/signdata.csv'),
      '-o',
      inScratch('report'),
      '--json',
    ];
    const { overall } = JSON.parse(
      handshape('evaluate', dataPath('clips/wlasl-val.parquet'), ...flags).stdout,
    );
    expect(overall.gloss.top1).toBeGreaterThan(0.5);
    expect(overall.featureMean).toBeGreaterThan(0.8);
    expect(Object.keys(overall.features)).toHaveLength(16);
  });
});

describe('the spotter', () => {
  const spot = (heightAt: (timeMs: number) => number | undefined, fps = 30) => {
    const spotter = new SignSpotter();
    return video(
      8000,
      (timeMs) => ({
        body: timeMs === 0 ? BODY : undefined,
        right: heightAt(timeMs) === undefined ? undefined : handAt(heightAt(timeMs)!),
      }),
      fps,
    ).flatMap((frame) => {
      const found = spotter.push(frame);
      return found
        ? { startMs: found[0]!.timeMs, endMs: frame.timeMs, hasBody: found[0]!.body === BODY }
        : [];
    });
  };
  const waving = (timeMs: number) => 0.2 + 0.1 * Math.sin(timeMs / 100);

  it.each([10, 30])('takes one sign through a short gap, at %i frames a second', (fps) => {
    const found = spot(
      (timeMs) =>
        timeMs < 1000 || timeMs >= 2500 ? 0.9 : timeMs > 1500 && timeMs < 1800 ? undefined : waving(timeMs),
      fps,
    );
    expect(found).toEqual([{ startMs: 1000, endMs: expect.closeTo(2920, -2), hasBody: true }]);
  });

  it('ends a sign that stays in the air, once', () =>
    expect(spot((timeMs) => waving(Math.min(timeMs, 1000)))).toHaveLength(1));

  it('ignores a hand that passes through, or waits without moving', () => {
    expect(spot((timeMs) => (timeMs < 150 ? 0.2 : undefined))).toEqual([]);
    expect(spot(() => 0.2)).toEqual([]);
  });
});

describe('a clip made from frames', () => {
  it('keeps each hand near its time, however uneven the frames', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 20, max: 120 }), { minLength: 2, maxLength: 40 }),
        fc.constantFrom(0.56, 1.78),
        (steps, aspect) => {
          let timeMs = 0;
          const frames = steps.map((step, index): Frame => ({
            timeMs: (timeMs += step),
            right: handAt(timeMs / 1000),
            body: index === 0 ? BODY : undefined,
          }));
          for (const frame of clipFrames(framesToClip(frames, aspect, { id: 'a' }))) {
            const shownMs = 1000 * (frame.right![1]! - handAt(0)[1]!) - steps[0]!;
            expect(Math.abs(shownMs - frame.timeMs)).toBeLessThan(61);
            expect(frame.body![0]).toBeCloseTo(BODY[0]!, 5);
          }
        },
      ),
    );
  });
});

describe('agreement', () => {
  const labelled = (glosses: string) =>
    [...glosses].map((gloss, id) => ({
      id: `${id}`,
      gloss,
      asllex_code: null,
      label_basis: gloss === '?' ? 'prompt' : null,
    }));

  it('is Cohen’s kappa over the clips that both labelled', () => {
    const first = labelled(`${'y'.repeat(25)}${'n'.repeat(25)}?y`);
    const second = labelled(`${'Y'.repeat(20)}${'n'.repeat(5)}${'y'.repeat(10)}${'n'.repeat(15)}y`);
    expect(agreement(first, second)).toMatchObject({
      clips: 50,
      observed: 0.7,
      kappa: expect.closeTo(0.4),
      disagreements: { length: 15 },
    });
    expect(() => agreement(first, [])).toThrow('No clip is labelled in both');
  });
});
