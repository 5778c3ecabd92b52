import * as v from 'valibot';
import { VALUES_PER_BODY } from '../hand/body.ts';
import { JOINT_COUNT } from '../hand/landmarks.ts';
import { SIGN_FRAMES, type SignExcerpt } from '../hand/sign-excerpt.ts';
import { FEATURES, type Feature, type FeatureValues } from '../inventory/features.ts';
import { LABELS } from '../inventory/labels.ts';
import type { Session } from './session.ts';

const GlossSchema = v.object({
  gloss: v.string(),
  /** How many clips of it the model trained on. */
  examples: v.number(),
  /** Its `EntryID` and `Code` in ASL-LEX. */
  entry: v.nullable(v.string()),
  code: v.nullable(v.string()),
  handshape: v.nullable(v.picklist(LABELS)),
});

export const SignManifestSchema = v.object({
  frames: v.literal(SIGN_FRAMES),
  /** When the likeliest gloss is below `match`, nothing matches. */
  thresholds: v.object({ match: v.number() }),
  /** Each feature's values, in the order of the network's outputs. */
  features: v.record(v.picklist(FEATURES), v.array(v.string())),
  /** The paper's experiments leave some heads untrained. */
  trainedFeatures: v.array(v.picklist(FEATURES)),
  glosses: v.array(GlossSchema),
});

export type SignManifest = v.InferOutput<typeof SignManifestSchema>;
export type Gloss = v.InferOutput<typeof GlossSchema>;

export class SignModel {
  /** What each of the network's feature probabilities stands for. */
  readonly values: { feature: Feature; value: string }[];

  constructor(
    readonly manifest: SignManifest,
    private readonly session: Session,
  ) {
    this.values = Object.entries(manifest.features).flatMap(([feature, values]) =>
      values.map((value) => ({ feature: feature as Feature, value })),
    );
  }

  /** A probability for each gloss, and for each of `values`. Await each call before the next. */
  async run(
    { hand, other, body }: SignExcerpt,
    corrections: FeatureValues,
  ): Promise<Record<'glosses' | 'features', Float32Array>> {
    const hands = [1, SIGN_FRAMES, JOINT_COUNT, 3];
    const corrected = Float32Array.from(this.values, ({ feature, value }) =>
      Number(corrections[feature] === value),
    );
    const { glosses, features } = await this.session.run({
      hand: { data: hand, shape: hands },
      other: { data: other, shape: hands },
      body: { data: body, shape: [1, SIGN_FRAMES, VALUES_PER_BODY / 2, 2] },
      corrections: { data: corrected, shape: [1, corrected.length] },
    });
    return { glosses: glosses!, features: features! };
  }
}
