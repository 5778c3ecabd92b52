import * as v from 'valibot';
import { SIDES, type Frame } from '../hand/frame.ts';
import { correctAspect, isUsable, VALUES_PER_HAND, type ImageLandmarks } from '../hand/landmarks.ts';
import { InputError } from './input-error.ts';

export const DEFAULT_FPS = 30;

/** An hour at 60 frames a second. */
export const MAX_FRAMES = 216_000;

export const TEXT_COLUMNS = [
  'source',
  'signer',
  'split',
  'gloss',
  'asllex_code',
  'handshape',
  'label_basis',
] as const;

// Data-frame libraries save ids as 64-bit integers, and a missing number as NaN.
const text = v.pipe(v.union([v.string(), v.number(), v.bigint()], 'must be text'), v.transform(String));
const number = v.pipe(v.union([v.number(), v.bigint()], 'must be a number'), v.transform(Number));
const positive = v.pipe(number, v.finite('must be finite'), v.gtValue(0, 'must be above 0'));
const missingIfBlank = v.transform((value: unknown) => (value === '' || Number.isNaN(value) ? null : value));
const optionalText = v.nullish(v.pipe(v.unknown(), missingIfBlank, v.nullable(text)), null);

const coordinates = v.nullish(
  v.pipe(
    v.custom<(number | null)[]>(
      (value) => Array.isArray(value) && value.every((item) => typeof item === 'number' || item == null),
      'must be a flat list of numbers',
    ),
    v.transform((values) =>
      values.length === 0 ? null : new Float32Array(values.map((value) => value ?? NaN)),
    ),
  ),
  null,
);

const ClipSchema = v.object({
  id: text,
  ...v.entriesFromList(TEXT_COLUMNS, optionalText),
  aspect: positive,
  fps: v.nullish(v.pipe(v.unknown(), missingIfBlank, v.nullable(positive)), null),
  frames: v.pipe(
    number,
    v.integer('must be a whole number'),
    v.minValue(0, 'must not be negative'),
    v.maxValue(MAX_FRAMES, `must be at most ${MAX_FRAMES}`),
  ),
  left: coordinates,
  right: coordinates,
});

/** One row of a clips file, under the file's own column names. */
export type Clip = v.InferOutput<typeof ClipSchema>;

/** `place` says where the row is, for the error message. */
export function parseClip(row: unknown, place: string): Clip {
  const result = v.safeParse(ClipSchema, row, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new InputError(`${place}: "${v.getDotPath(issue)}" ${issue.message}`);
  }
  const clip = result.output;
  for (const side of SIDES) {
    const found = clip[side]?.length;
    const needed = clip.frames * VALUES_PER_HAND;
    if (found !== undefined && found !== needed) {
      throw new InputError(
        `${place}: "${side}" has ${found} numbers, but ${clip.frames} frames need ${needed}`,
      );
    }
  }
  return clip;
}

/** A clip that names no split is for training. */
export const splitOf = ({ split }: Clip): string => split?.trim().toLowerCase() || 'train';

export function clipFrames(clip: Clip): Frame[] {
  return Array.from({ length: clip.frames }, (_, index) => {
    const frame: Frame = { timeMs: (index * 1000) / (clip.fps ?? DEFAULT_FPS) };
    for (const side of SIDES) {
      const image = clip[side]?.subarray(index * VALUES_PER_HAND, (index + 1) * VALUES_PER_HAND);
      const hand = image && correctAspect(image as ImageLandmarks, clip.aspect);
      if (hand && isUsable(hand)) frame[side] = hand;
    }
    return frame;
  });
}
