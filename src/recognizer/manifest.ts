import * as v from 'valibot';
import { EXCERPT_FRAMES } from '../hand/excerpt.ts';
import { LABELS } from '../inventory/labels.ts';

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const ManifestSchema = v.object({
  frames: v.literal(EXCERPT_FRAMES),
  /** What each of the network's probabilities stands for. */
  labels: v.array(v.picklist(LABELS)),
  thresholds: v.object({
    /** Live names a shape once it is this likely... */
    sure: probability,
    /** ...and goes on naming it until it falls below this, or another overtakes it. */
    stillSure: probability,
    /** From here on, a hand counts as having made the shape. */
    accept: probability,
    /** Embeddings whose cosine reaches this are one shape. A model without it cannot be taught. */
    alike: v.optional(probability),
  }),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
