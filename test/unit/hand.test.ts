import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mirrorFrame } from '../../src/hand/frame.ts';
import {
  fingerIndependence,
  handshapeDistance,
  jointAngles,
  thumbEffort,
} from '../../src/hand/biomechanics.ts';
import { DominantHand, dominantSide } from '../../src/hand/dominance.ts';
import { clipExcerpt, EXCERPT_FRAMES, toExcerpt, trimRest } from '../../src/hand/excerpt.ts';
import { toSamples } from '../../src/hand/frame.ts';
import { framingFault } from '../../src/hand/framing.ts';
import { isUsable, mirror, type ImageLandmarks, type Landmarks } from '../../src/hand/landmarks.ts';
import { stillest } from '../../src/hand/motion.ts';
import { SlidingWindow, WINDOW_MS } from '../../src/hand/window.ts';
import { moved, posed, video } from '../support/hands.ts';

const [open, fist, vee] = [posed('5'), posed('s'), posed('v')];
const sample = (timeMs: number, hand: Landmarks) => ({ timeMs, hand, other: undefined });
const risingTimes = fc
  .array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 80 })
  .map((gaps) => gaps.map((_, index) => gaps.slice(0, index + 1).reduce((a, b) => a + b)));

describe('excerpts', () => {
  it('have a fixed number of frames, in order, whatever the timing', () => {
    fc.assert(
      fc.property(risingTimes, (times) => {
        const chosen = toExcerpt(times.map((time) => sample(time, open))).frames.map(({ timeMs }) => timeMs);
        expect(chosen).toHaveLength(EXCERPT_FRAMES);
        expect(chosen).toEqual(chosen.toSorted((a, b) => a - b));
      }),
    );
  });

  it('are spaced by time, not by frame count', () => {
    const burst = Array.from({ length: 50 }, (_, time) => sample(time, fist));
    const { frames } = toExcerpt([...burst, sample(300, open), sample(600, open), sample(1200, open)]);
    expect(frames.filter(({ hand }) => hand === open).length).toBeGreaterThanOrEqual(10);
  });

  it('are the same for a clip and its mirror image', () => {
    const frames = video(900, (time) => ({ right: moved(vee, time / 4000, -0.3), left: mirror(fist) }));
    expect(clipExcerpt(frames.map(mirrorFrame))).toEqual(clipExcerpt(frames));
  });

  it('leave out the resting hand at either end', () => {
    const frames = video(2000, (time) => ({ right: time < 300 || time > 1600 ? moved(open, 0, 0.8) : vee }));
    expect(new Set(trimRest(toSamples(frames, 'right')).map(({ hand }) => hand))).toEqual(new Set([vee]));
  });

  it('do not exist for a clip without a hand', () => {
    expect(clipExcerpt([{ timeMs: 0 }])).toBeUndefined();
    expect(clipExcerpt([])).toBeUndefined();
  });
});

describe('the stillest frame', () => {
  it('is where the shape stops changing, even while the hand travels', () => {
    const samples = [open, fist, vee, moved(vee, 0.3, 0.2, 1.5), open].map((hand, index) =>
      sample(33 * index, hand),
    );
    expect(stillest(samples)).toBe(samples[2]);
  });
});

describe('the sliding window', () => {
  it('never reaches back further than its length', () => {
    fc.assert(
      fc.property(risingTimes, (times) => {
        const window = new SlidingWindow();
        for (const time of times)
          expect(time - window.push(sample(time, open)).frames[0]!.timeMs).toBeLessThanOrEqual(WINDOW_MS);
      }),
    );
  });

  it('drops the old shape at once, however still it was', () => {
    const window = new SlidingWindow();
    for (let time = 0; time < 400; time += 33) window.push(sample(time, fist));
    const { frames, still } = window.push(sample(430, vee));
    expect(new Set([still, ...frames].map(({ hand }) => hand))).toEqual(new Set([vee]));
  });
});

describe('the dominant hand', () => {
  const left = mirror(open);

  it('is the only hand, else the raised one, else the active one', () => {
    expect(dominantSide(video(500, () => ({ left })))).toBe('left');
    expect(dominantSide(video(500, () => ({ left: moved(left, 0, -0.4), right: open })))).toBe('left');
    expect(dominantSide(video(500, () => ({ left: moved(left, 0, 0.4), right: open })))).toBe('right');
    expect(
      dominantSide(video(500, (time) => ({ left: moved(left, Math.sin(time / 80) / 5, 0), right: open }))),
    ).toBe('left');
  });

  it('is picked up live when the other hand entered first', () => {
    const dominant = new DominantHand();
    const sides = video(2000, (time) => ({
      left,
      right: time < 1000 ? undefined : moved(open, 0, -0.5),
    })).map((frame) => dominant.update(frame));
    expect(sides.slice(0, 30)).toEqual(Array(30).fill('left'));
    expect(sides.slice(42)).toEqual(Array(18).fill('right'));
  });

  it('does not flip between two hands that are level', () => {
    const dominant = new DominantHand();
    const frames = video(4000, (time) => ({ left, right: moved(open, 0, Math.sin(time / 400) / 15) }));
    expect(new Set(frames.map((frame) => dominant.update(frame))).size).toBe(1);
  });
});

describe('framing', () => {
  const faultOf = (hand: Landmarks) =>
    framingFault(hand as Float32Array as ImageLandmarks, { width: 480, height: 480 });

  it('tells fingers past the edge, and a distant hand, from a good picture', () => {
    expect(faultOf(open)).toBeUndefined();
    expect(faultOf(moved(open, 0, -0.35))).toBe('cut-off');
    expect(faultOf(moved(open, 0.4, 0.4, 0.12))).toBe('too-small');
  });

  it('allows the wrist to leave the picture', () => {
    expect(faultOf(moved(open, 0, 0.3))).toBeUndefined();
  });

  it('refuses a collapsed hand, or one with a NaN', () => {
    expect([open, moved(open, 0.5, 0.5, 0), open.with(40, NaN) as Landmarks].map(isUsable)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('biomechanics', () => {
  const straight = [0, 0, 0];

  it('follow the formulas of the paper', () => {
    const angles = [[20, 15, 40], [90, 30, 0], straight, straight, straight];
    expect(fingerIndependence(angles)).toBe(3 * 120);
    expect(thumbEffort(angles)).toBe(10);
    expect(handshapeDistance(angles, Array(5).fill(straight))).toBe(195 / 15);
  });

  it('find "I love you" more independent than an open hand or a fist', () => {
    const independence = (hand: Landmarks) => fingerIndependence(jointAngles(hand));
    expect(independence(posed('ily'))).toBeGreaterThan(3 * Math.max(independence(open), independence(fist)));
  });

  it('ignore place, size and mirroring', () => {
    expect(handshapeDistance(jointAngles(vee), jointAngles(mirror(moved(vee, 0.2, 0.1, 3))))).toBeCloseTo(
      0,
      2,
    );
  });
});
