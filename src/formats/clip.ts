import * as v from 'valibot';
import { toBody, VALUES_PER_BODY, type ImageBody } from '../hand/body.ts';
import { toFrame, type Frame } from '../hand/frame.ts';
import { VALUES_PER_HAND, type ImageLandmarks } from '../hand/landmarks.ts';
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

/** How many numbers each list column holds for a frame. */
export const LIST_COLUMNS = { left: VALUES_PER_HAND, right: VALUES_PER_HAND, pose: VALUES_PER_BODY };

// Data-frame libraries save ids as 64-bit integers, and a missing number as NaN.
const text = v.pipe(v.union([v.string(), v.number(), v.bigint()], 'must be text'), v.transform(String));
const number = v.pipe(v.union([v.number(), v.bigint()], 'must be a number'), v.transform(Number));
const positive = v.pipe(number, v.finite('must be finite'), v.gtValue(0, 'must be above 0'));
const missingIfBlank = v.transform((value: unknown) => (value === '' || Number.isNaN(value) ? null : value));
const optionalText = v.nullish(v.pipe(v.unknown(), missingIfBlank, v.nullable(text)), null);

// A column of JSON gives plain arrays.
const isNumberList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === 'number' || item == null);

const coordinates = v.nullish(
  v.pipe(
    v.custom<Float32Array | (number | null)[]>(
      (value) => value instanceof Float32Array || isNumberList(value),
      'must be a flat list of numbers',
    ),
    v.transform((values) =>
      values.length === 0
        ? null
        : values instanceof Float32Array
          ? values
          : Float32Array.from(values, (value) => value ?? NaN),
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
  pose: coordinates,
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
  for (const [column, size] of Object.entries(LIST_COLUMNS)) {
    const found = clip[column as keyof typeof LIST_COLUMNS]?.length;
    const needed = clip.frames * size;
    if (found !== undefined && found !== needed) {
      throw new InputError(
        `${place}: "${column}" has ${found} numbers, but ${clip.frames} frames need ${needed}`,
      );
    }
  }
  return clip;
}

/** A clip that names no split is for training. */
export const splitOf = ({ split }: Clip): string => split?.trim().toLowerCase() || 'train';

export function clipFrames(clip: Clip): Frame[] {
  return Array.from({ length: clip.frames }, (_, index) => {
    const slice = (column: keyof typeof LIST_COLUMNS): Float32Array | undefined =>
      clip[column]?.subarray(index * LIST_COLUMNS[column], (index + 1) * LIST_COLUMNS[column]);
    const hands = { left: slice('left') as ImageLandmarks, right: slice('right') as ImageLandmarks };
    const frame = toFrame((index * 1000) / (clip.fps ?? DEFAULT_FPS), hands, clip.aspect);
    if (clip.pose) frame.body = toBody(slice('pose') as ImageBody, clip.aspect);
    return frame;
  });
}
