import * as v from 'valibot';
import { readLocal, writeLocal } from './local.ts';

const KEY = 'handshape.delegate';

const TrialSchema = v.fallback(
  v.optional(v.object({ adapter: v.string(), delegate: v.picklist(['CPU', 'GPU']) })),
  undefined,
);

/** Which of MediaPipe's delegates won on this graphics adapter. */
export type DelegateTrial = v.InferOutput<typeof TrialSchema>;

export const loadDelegateTrial = (): DelegateTrial => v.parse(TrialSchema, readLocal(KEY));

export const saveDelegateTrial = (trial: DelegateTrial): boolean => writeLocal(KEY, trial);
