import type { TaughtShape } from '../coach/records.ts';
import { toExcerpt } from '../hand/excerpt.ts';
import type { Landmarks } from '../hand/landmarks.ts';
import { minBy } from '../hand/statistics.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';

export type TaughtMatch = Pick<TaughtShape, 'name' | 'handshape'>;

/** Finds the taught shape that a hand's embedding is an example of, if any. */
export type Matcher = (embedding: Float32Array) => TaughtMatch | undefined;

function cosine(a: Float32Array, b: Float32Array): number {
  const dot = (left: Float32Array, right: Float32Array): number =>
    left.reduce((total, value, index) => total + value * right[index]!, 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Embeds the examples with the model in use. */
export async function learn(recognizer: Recognizer, shapes: readonly TaughtShape[]): Promise<Matcher> {
  const { alike } = recognizer.manifest.thresholds;
  const known: { match: TaughtMatch; embedding: Float32Array }[] = [];
  for (const { name, handshape, examples } of alike === undefined ? [] : shapes) {
    for (const example of examples) {
      const sample = { timeMs: 0, hand: new Float32Array(example) as Landmarks, other: undefined };
      known.push({
        match: { name, handshape },
        embedding: (await recognizer.recognize(toExcerpt([sample]))).embedding,
      });
    }
  }
  return (embedding) => {
    if (known.length === 0) return undefined;
    const nearest = minBy(known, (example) => -cosine(example.embedding, embedding));
    return cosine(nearest.embedding, embedding) >= alike! ? nearest.match : undefined;
  };
}
