import type { Excerpt } from '../hand/excerpt.ts';
import { JOINT_COUNT, VALUES_PER_HAND, type Landmarks } from '../hand/landmarks.ts';
import type { Session } from './session.ts';
import type { Manifest } from './manifest.ts';

export interface Recognition {
  /** One for each of the manifest's labels. */
  probabilities: Float32Array;
  /** Of the still frame. Like hands have like embeddings. */
  embedding: Float32Array;
}

export interface Recognizer {
  readonly manifest: Manifest;
  /** Await each call before the next. */
  recognize(excerpt: Excerpt): Promise<Recognition>;
}

/** An absent hand is all zeros. */
function pack(hands: readonly (Landmarks | undefined)[]): Float32Array {
  const data = new Float32Array(hands.length * VALUES_PER_HAND);
  hands.forEach((hand, index) => hand && data.set(hand, index * VALUES_PER_HAND));
  return data;
}

export function createRecognizer(manifest: Manifest, session: Session): Recognizer {
  const sequence = [1, manifest.frames, JOINT_COUNT, 3];
  return {
    manifest,
    async recognize({ frames, still }) {
      const outputs = await session.run({
        frames: { data: pack(frames.map(({ hand }) => hand)), shape: sequence },
        other: { data: pack(frames.map(({ other }) => other)), shape: sequence },
        still: { data: still.hand, shape: [1, JOINT_COUNT, 3] },
      });
      return { probabilities: outputs['probabilities']!, embedding: outputs['embedding']! };
    },
  };
}
