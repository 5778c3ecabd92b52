import { describe, expect, it } from 'vitest';
import { Random } from '../../src/hand/random.ts';
import { ChangeWatch } from '../../src/tracker/change-watch.ts';
import { paintOut } from '../../src/tracker/pixels.ts';

const [width, height] = [320, 240];
const random = new Random(0);
const box = { left: 0, top: 0, right: 1, bottom: 1 };

/** A noisy dark picture with a grey square of 48 pixels at each place. */
function picture(...lefts: number[]) {
  const image = {
    width,
    height,
    data: Uint8ClampedArray.from({ length: 4 * width * height }, () => 30 + random.normal(4)),
  } as ImageData;
  for (const left of lefts)
    paintOut(image, { left: left / width, right: (left + 48) / width, top: 0.4, bottom: 0.6 });
  return image;
}

describe('a watched picture', () => {
  it.each([
    ['noise and a tremor', picture(41), {}, true],
    ['a move', picture(52), {}, false],
    ['something new', picture(40, 200), {}, false],
    ['a move inside the excepted part', picture(80), { except: { ...box, right: 0.5 } }, true],
    ['something new outside it', picture(80, 200), { except: { ...box, right: 0.5 } }, false],
    ['too long a time', picture(40), { timeMs: 300 }, false],
  ])('after %s', (_, next, change, isUnchanged) => {
    const watch = new ChangeWatch();
    expect(watch.isUnchanged(picture(40), { box, timeMs: 0, trustMs: 300 })).toBe(false);
    expect(watch.isUnchanged(next, { box, timeMs: 33, trustMs: 300, ...change })).toBe(isUnchanged);
  });
});
