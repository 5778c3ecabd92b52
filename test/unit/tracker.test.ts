import { describe, expect, it } from 'vitest';
import { bounds, type ImageLandmarks } from '../../src/hand/landmarks.ts';
import { EFFORTS, type Effort } from '../../src/tracker/effort.ts';
import type { Request, Sighting } from '../../src/tracker/sighting.ts';
import { Tracker } from '../../src/tracker/tracker.ts';
import { moved, posed } from '../support/hands.ts';

type Picture = Record<string, Sighting>;

const at = (x: number, rightness: number): Sighting => ({
  landmarks: moved(posed('5'), x, 0.2, 0.4) as Float32Array as ImageLandmarks,
  rightness,
});

/** Behaves as MediaPipe does: it follows the hand that it has, and runs palm detection only without one. */
function simulate(effort: Effort = EFFORTS.handshapes) {
  const counts = { detections: 0, looks: 0 };
  const finder = () => {
    let followed: string | undefined;
    let watched: { picture: Picture; timeMs: number } | undefined;
    return async (picture: Picture, { ignored, watch }: Request) => {
      if (watch && watched?.picture === picture && watch.timeMs - watched.timeMs < watch.trustMs)
        return 'unchanged';
      watched = watch && { picture, timeMs: watch.timeMs };
      counts.looks++;
      const visible = Object.keys(picture).filter((name) => {
        const { left, right } = bounds(picture[name]!.landmarks);
        return !ignored || left < ignored.left || right > ignored.right;
      });
      if (!visible.includes(followed!)) [followed, counts.detections] = [visible[0], counts.detections + 1];
      return picture[followed!];
    };
  };
  const tracker = new Tracker([finder(), finder()]);
  let timeMs = 0;
  const hold = async (picture: Picture, frames = 1) => {
    for (let frame = 1; frame < frames; frame++) await tracker.track(picture, (timeMs += 33), effort);
    return (await tracker.track(picture, (timeMs += 33), effort)).hands;
  };
  /** Each frame is a changed picture. */
  const show = async (picture: Picture, frames = 1) => {
    for (let frame = 1; frame < frames; frame++) await hold({ ...picture });
    return hold({ ...picture });
  };
  return { show, hold, counts };
}

describe('the tracker', () => {
  const [left, right] = [at(0.55, 0.1), at(0.05, 0.9)];

  it('searches only a few times a second while it follows one hand', async () => {
    const { show, counts } = simulate();
    expect(await show({ right }, 90)).toEqual({ right: right.landmarks });
    expect(counts.detections).toBeLessThanOrEqual(14);
  });

  it('rests on a still hand and an empty picture, and wakes when either changes', async () => {
    const { show, hold, counts } = simulate();
    await hold({}, 300);
    expect(counts.looks).toBeLessThanOrEqual(7);
    expect(await hold({ right }, 300)).toEqual({ right: right.landmarks });
    expect(counts.looks).toBeLessThan(70);
    const shifted = at(0.1, 0.9);
    expect(await show({ right: shifted })).toEqual({ right: shifted.landmarks });
  });

  it('finds both hands of a file by its fourth frame, and tracks every frame', async () => {
    const { hold, counts } = simulate(EFFORTS.signFile);
    expect(await hold({ left, right }, 4)).toEqual({ left: left.landmarks, right: right.landmarks });
    const before = counts.looks;
    await hold({ left, right }, 60);
    expect(counts.looks - before).toBe(120);
  });

  it('picks up a second hand, and then stops searching', async () => {
    const { show, counts } = simulate();
    await show({ left }, 20);
    expect(await show({ left, right }, 11)).toEqual({ left: left.landmarks, right: right.landmarks });
    const before = counts.detections;
    await show({ left, right }, 60);
    expect(counts.detections).toBe(before);
    expect(await show({ right })).toEqual({ right: right.landmarks });
    expect(await show({}, 2)).toEqual({});
  });

  it('keeps a hand on its side through a few wrong guesses', async () => {
    const { show } = simulate();
    await show({ hand: right }, 20);
    expect(await show({ hand: { ...right, rightness: 0 } }, 4)).toHaveProperty('right');
  });

  it('does not hold the last hand’s side against the next', async () => {
    const { show } = simulate();
    await show({ right }, 30);
    await show({}, 12);
    expect(await show({ left })).toEqual({ left: left.landmarks });
  });

  it('reports one hand when both finders end up on it', async () => {
    const { show } = simulate();
    await show({ left, right }, 20);
    expect(Object.keys(await show({ left, right: at(0.56, 0.9) }))).toEqual(['left']);
  });
});
