import type { Clip } from '../formats/clip.ts';
import { fingerIndependence, handshapeDistance, jointAngles, thumbEffort } from '../hand/biomechanics.ts';
import { NONE, type Label } from '../inventory/labels.ts';
import { REFERENCES } from '../inventory/references.ts';
import type { ClipReading } from '../pipeline/clip.ts';

export const GROUPINGS = ['file', 'source', 'signer', 'hand', 'labelBasis'] as const;
export const MEASURES = ['fingerIndependence', 'thumbEffort', 'distanceToReference'] as const;

export type Measures = Partial<Record<(typeof MEASURES)[number], number>>;

/** What is kept of each labelled clip: small enough for millions. */
export interface Outcome extends Record<(typeof GROUPINGS)[number], string> {
  label: Label;
  /** The likeliest handshape; undefined when no hand was found, which counts as wrong. */
  answer: Label | undefined;
  confidence: number;
  /** The label's place among the handshapes, from 1; Infinity if it is not among them. */
  rank: number;
  /** Whether "not an ASL handshape" was likelier than every handshape. */
  rejected: boolean;
  measures: Measures;
}

function measure(reading: ClipReading, label: Label): Measures {
  const angles = jointAngles(reading.still);
  return {
    fingerIndependence: fingerIndependence(angles),
    thumbEffort: thumbEffort(angles),
    ...(label !== NONE && { distanceToReference: handshapeDistance(angles, REFERENCES[label].angles) }),
  };
}

export function toOutcome(file: string, clip: Clip, label: Label, reading: ClipReading | undefined): Outcome {
  const best = reading?.top[0];
  return {
    file,
    source: clip.source ?? 'unknown',
    signer: clip.signer ?? 'unknown',
    hand: reading?.side ?? 'not found',
    labelBasis: clip.label_basis ?? 'unknown',
    label,
    answer: best?.handshape,
    confidence: best?.probability ?? 0,
    rank: (reading?.top.findIndex(({ handshape }) => handshape === label) ?? -1) + 1 || Infinity,
    rejected: (reading?.none ?? 0) > (best?.probability ?? 0),
    measures: reading ? measure(reading, label) : {},
  };
}
