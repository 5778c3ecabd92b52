import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { EXCERPT_FRAMES } from '../../src/hand/excerpt.ts';

/** Inputs and outputs that PyTorch recorded when it exported the model. */
const recorded = (model: string): Record<string, number[]> =>
  JSON.parse(readFileSync(`models/${model}/parity.json`, 'utf8'));

export function parityInputs(model: string) {
  const input = (name: string, shape: number[]) => ({
    data: new Float32Array(recorded(model)[name]!),
    shape,
  });
  const sequence = [1, EXCERPT_FRAMES, 21, 3];
  return {
    frames: input('frames', sequence),
    other: input('other', sequence),
    still: input('still', [1, 21, 3]),
  };
}

export function expectParity(model: string, outputs: Record<string, ArrayLike<number>>) {
  for (const name of ['probabilities', 'embedding']) {
    const expected = recorded(model)[name]!.map((value) => expect.closeTo(value, 3));
    expect(Array.from(outputs[name]!), name).toEqual(expected);
  }
}
