import { describe, expect, it } from 'vitest';
import { formPose, targetPose } from '../../src/avatar/form-pose.ts';
import { idealLandmarks } from '../../src/avatar/scene.ts';
import { loadRecognizer } from '../../src/cli/model-files.ts';
import { judge } from '../../src/coach/judge.ts';
import { hasDrawn, PATHS } from '../../src/coach/paths.ts';
import { jitterFrame } from '../../src/hand/disturb.ts';
import { toSamples } from '../../src/hand/frame.ts';
import { mirror, type Finger, type Landmarks } from '../../src/hand/landmarks.ts';
import { Random } from '../../src/hand/random.ts';
import { formsOf } from '../../src/inventory/handshapes.ts';
import type { View } from '../../src/inventory/pose.ts';
import { findTarget, TARGETS } from '../../src/inventory/targets.ts';
import type { Form } from '../../src/inventory/types.ts';
import { readWhole } from '../../src/pipeline/clip.ts';
import { LivePipeline } from '../../src/pipeline/live.ts';
import { learn } from '../../src/pipeline/taught-shapes.ts';
import { FRONT, moved, posed, video } from '../support/hands.ts';

const recognizer = await loadRecognizer('default');
const { accept } = recognizer.manifest.thresholds;

function made(id: string, view?: View) {
  const target = findTarget(id)!;
  return idealLandmarks({ pose: targetPose(target), view: view ?? target.view }) as Landmarks;
}
const formed = (form: Form, view = FRONT) => idealLandmarks({ pose: formPose(form), view }) as Landmarks;

const verdictOn = async (hand: Landmarks, target: string, side = 'right') =>
  judge(findTarget(target)!, (await readWhole(recognizer, [{ timeMs: 0, [side]: hand }]))!, accept);

describe('the coach', () => {
  it('accepts every shape, letter and digit as it is pictured, in either hand', async () => {
    const refused = [];
    for (const { id } of TARGETS.filter(({ path }) => !path)) {
      const verdicts = [await verdictOn(made(id), id), await verdictOn(mirror(made(id)), id, 'left')];
      if (verdicts.some(({ verdict }) => verdict !== 'correct')) refused.push(id);
    }
    expect(refused).toEqual([]);
  });

  it.each([
    ['v', 'w', 'ring', 'straighten', 'Straighten your ring finger'],
    ['w', 'v', 'ring', 'bend', 'Close your ring finger into your palm'],
    ['1', 'l', 'thumb', 'out', 'Stick your thumb out'],
    ['5', '4', 'thumb', 'in', 'Bring your thumb across your palm'],
    ['a', 's', 'thumb', 'in', 'Bring your thumb across your closed fingers'],
    ['v', 'h', 'index', 'together', 'Keep your fingers together'],
    ['h', 'r', 'middle', 'cross', 'Cross your middle finger over your index finger'],
    ['1', 'bent_1', 'index', 'bend', 'Hook your index finger'],
  ])('corrects %s towards %s', async (hand, target, finger, direction, text) => {
    expect(await verdictOn(made(hand), target)).toEqual({
      verdict: 'not-yet',
      hint: { finger, direction, text },
    });
  });

  it('fails one wrong finger, however sure the model is', () => {
    const attempt = {
      top: [{ handshape: 'v' as const, probability: 1 }],
      none: 0,
      still: posed('w'),
      trail: [],
    };
    expect(judge(findTarget('v')!, attempt, accept).hint?.finger).toBe('ring');
  });

  it('cannot tell when the fingers look right and the model is torn', () => {
    const top = (['m', 'n', 's'] as const).map((handshape) => ({ handshape, probability: 1 / 3 }));
    expect(judge(findTarget('m')!, { top, none: 0, still: posed('m'), trail: [] }, accept)).toEqual({
      verdict: 'cant-tell',
    });
  });
});

describe('letters and digits', () => {
  it('pass a thumbs-up as the handshape, but not as the letter A', async () => {
    const thumbsUp = formed(formsOf('a')[1]!);
    expect((await verdictOn(thumbsUp, 'a')).verdict).toBe('correct');
    expect((await verdictOn(thumbsUp, 'letter:A')).hint).toMatchObject({ finger: 'thumb', direction: 'in' });
  });

  it.each(['KP', 'PK', 'GQ', 'QG', 'UH', 'HU'])('tell %s apart by direction', async ([hand, target]) => {
    expect((await verdictOn(made(`letter:${hand}`), `letter:${target}`)).hint?.direction).toBe('turn');
  });

  it('take 2 palm in or out, but 6 only palm out', async () => {
    const palmIn = { ...FRONT, yaw: 170 };
    expect((await verdictOn(made('v', palmIn), 'digit:2')).verdict).toBe('correct');
    expect((await verdictOn(made('w', palmIn), 'digit:6')).hint?.text).toBe(
      'Turn your palm to face the camera',
    );
  });

  it.each([
    ...formsOf('e').map((form) => ['E', form]),
    ['M', formsOf('flat_m')[0]],
    ['N', formsOf('flat_n')[0]],
  ] as [string, Form][])('accept a common variant of %s', async (letter, form) => {
    expect((await verdictOn(formed(form, { ...FRONT, yaw: 30 }), `letter:${letter}`)).verdict).toBe(
      'correct',
    );
  });
});

describe('J and Z', () => {
  function drawing(hand: Landmarks, corners: readonly (readonly number[])[], size = 0.4) {
    const random = new Random(0);
    return video(1800, (timeMs) => {
      const place = Math.max(0, Math.min(0.999, (timeMs - 300) / 1200)) * (corners.length - 1);
      const [from, to] = [corners[Math.floor(place)]!, corners[Math.floor(place) + 1]!];
      const [x, y] = [0, 1].map((axis) => size * (from[axis]! + (place % 1) * (to[axis]! - from[axis]!)));
      return { right: moved(hand, x!, y!) };
    }).map((frame) => jitterFrame(frame, 0.02, random));
  }
  const drawn = (letter: 'J' | 'Z', corners: readonly (readonly number[])[], size?: number) =>
    hasDrawn(letter, toSamples(drawing(posed(letter === 'J' ? 'i' : '1'), corners, size), 'right'));

  it('need their path, at any size that can be seen', () => {
    expect(
      [0.25, 0.8].flatMap((size) => [drawn('J', PATHS.J.corners, size), drawn('Z', PATHS.Z.corners, size)]),
    ).not.toContain(false);
    expect(
      drawn('Z', [
        [1, 0.1],
        [0.1, 0],
        [0.9, 0.7],
        [-0.2, 0.8],
      ]),
    ).toBe(true);
  });

  it('are not a still hand, a straight line or their mirror image', () => {
    for (const letter of ['J', 'Z'] as const) {
      const reversed = PATHS[letter].corners.map(([x, y]) => [-x, y]);
      expect([
        drawn(letter, PATHS[letter].corners, 0),
        drawn(letter, [
          [0, 0],
          [0, 1],
        ]),
        drawn(letter, [
          [0, 0],
          [1, 1],
        ]),
        drawn(letter, reversed),
      ]).not.toContain(true);
    }
  });

  it('pass in the live pipeline only once drawn', async () => {
    const [pipeline, hints] = [new LivePipeline(recognizer), [] as (string | undefined)[]];
    for (const frame of drawing(posed('1'), PATHS.Z.corners)) {
      const reading = await pipeline.push(frame, {
        hand: 'auto',
        task: { key: '', target: 'letter:Z', exempt: [] },
      });
      hints.push(reading!.judgement!.hint?.direction ?? reading!.judgement!.verdict);
    }
    expect([hints[8], hints.at(-1)]).toEqual(['trace', 'correct']);
  });
});

describe('a hand of one’s own', () => {
  const stiffRing = (yaw: number) =>
    formed(
      { fingers: ['straight', 'closed', 'straight', 'closed'], thumb: 'out', spacing: 'apart' },
      { ...FRONT, yaw },
    );
  const read = (pipeline: LivePipeline, hand: Landmarks, target = 'l', exempt: Finger[] = []) =>
    pipeline.push({ timeMs: 0, right: hand }, { hand: 'auto', task: { key: '', target, exempt } });

  it('passes with a finger exempted, while the others still count', async () => {
    const verdict = async (target: string, exempt: Finger[]) =>
      (await read(new LivePipeline(recognizer), stiffRing(10), target, exempt))!.judgement!;
    expect((await verdict('l', [])).hint?.finger).toBe('ring');
    expect((await verdict('l', ['ring'])).verdict).toBe('correct');
    expect((await verdict('ily', ['ring'])).hint?.finger).toBe('little');
  });

  it.each([null, 'l'] as const)(
    'is recognised once taught as %s, and other hands are not',
    async (handshape) => {
      const examples = [-20, -10, 0, 10, 20].map((yaw) => [...stiffRing(yaw)]);
      const match = await learn(recognizer, [{ id: '', at: 0, name: 'Mine', handshape, examples }]);
      const reading = (await read(new LivePipeline(recognizer, match), stiffRing(26)))!;
      expect(reading.taught).toEqual({ name: 'Mine', handshape });
      expect(reading.judgement!.verdict).toBe(handshape ? 'correct' : 'not-yet');

      const otherNonAsl = formed({
        fingers: ['closed', 'straight', 'straight', 'closed'],
        thumb: 'out',
        spacing: 'apart',
      });
      for (const hand of [posed('5'), posed('ily'), otherNonAsl]) {
        expect((await read(new LivePipeline(recognizer, match), hand))!.taught).toBeUndefined();
      }
    },
  );
});
