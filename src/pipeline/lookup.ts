import { showsHand, type Frame, type Side } from '../hand/frame.ts';
import { dominantCandidates, signExcerpt } from '../hand/sign-excerpt.ts';
import { groupBy } from '../hand/statistics.ts';
import type { Feature, FeatureValues } from '../inventory/features.ts';
import type { Gloss, SignModel } from '../recognizer/sign-model.ts';

/** The model has seen nothing but signs, and would name one for a single frame too. */
const FEWEST_FRAMES_OF_A_SIGN = 3;

/** A video for lookup holds one sign. */
export const LONGEST_SIGN_VIDEO_MS = 60_000;

export interface SignCandidate extends Gloss {
  probability: number;
}

export interface FeatureCandidate {
  value: string;
  probability: number;
}

/** Each list has the likeliest first. */
export interface Lookup {
  signs: SignCandidate[];
  features: Partial<Record<Feature, FeatureCandidate[]>>;
  /** False when no sign is likely enough to be worth suggesting. */
  isMatch: boolean;
  side: Side;
}

const likeliestFirst = <T extends { probability: number }>(candidates: T[]): T[] =>
  candidates.sort((a, b) => b.probability - a.probability);

/** Lists the `top` signs. Undefined when the frames show no hand. */
export async function lookUp(
  model: SignModel,
  frames: readonly Frame[],
  top: number,
  corrections: FeatureValues = {},
): Promise<Lookup | undefined> {
  const sides = dominantCandidates(frames);
  if (sides.length === 0) return undefined;
  const runs: Awaited<ReturnType<SignModel['run']>>[] = [];
  for (const side of sides) runs.push(await model.run(signExcerpt(frames, side), corrections));
  const [glosses, values] = (['glosses', 'features'] as const).map((output) =>
    runs[0]![output].map((first, index) => (first + runs.at(-1)![output][index]!) / 2),
  ) as [Float32Array, Float32Array];

  const signs = Array.from(glosses.keys())
    .sort((a, b) => glosses[b]! - glosses[a]!)
    .slice(0, top)
    .map((index) => ({ ...model.manifest.glosses[index]!, probability: glosses[index]! }));
  const byFeature = groupBy(
    model.values.map(({ feature, value }, index) => ({
      feature,
      value,
      probability: feature in corrections ? Number(corrections[feature] === value) : values[index]!,
    })),
    ({ feature }) => feature,
  );
  return {
    signs,
    features: Object.fromEntries(
      model.manifest.trainedFeatures.map((name) => [name, likeliestFirst(byFeature.get(name)!)]),
    ),
    isMatch:
      signs[0]!.probability >= model.manifest.thresholds.match &&
      frames.filter(showsHand).length >= FEWEST_FRAMES_OF_A_SIGN,
    side: sides[0]!,
  };
}
