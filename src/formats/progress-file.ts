import * as v from 'valibot';
import { OUTCOMES, type Records } from '../coach/records.ts';
import { isUsable, VALUES_PER_HAND, type Landmarks } from '../hand/landmarks.ts';
import { HANDSHAPE_IDS } from '../inventory/handshapes.ts';
import { findTarget } from '../inventory/targets.ts';
import { InputError } from './input-error.ts';

const FORMAT = 'handshape-progress';
const VERSION = 1;

/** About 25 years of fifty steps a day. */
const MOST_MEGABYTES = 60;
const MOST_TAUGHT = 500;
const MOST_EXAMPLES = 20;
export const LONGEST_NAME = 40;

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(3000, 0)));
const handshape = v.nullable(v.picklist(HANDSHAPE_IDS, 'is not a known handshape'));
const hand = v.pipe(
  v.array(v.number()),
  v.length(VALUES_PER_HAND),
  v.check((values) => isUsable(new Float32Array(values) as Landmarks), 'is not a hand'),
);

const RecordsSchema = v.object({
  results: v.array(
    v.object({
      id,
      at,
      target: v.pipe(
        v.string(),
        v.check((target) => findTarget(target) !== undefined, 'is not a known shape, letter or digit'),
      ),
      outcome: v.picklist(OUTCOMES),
      confusedWith: handshape,
    }),
  ),
  taught: v.pipe(
    v.array(
      v.object({
        id,
        at,
        name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
        handshape,
        examples: v.pipe(v.array(hand), v.nonEmpty(), v.maxLength(MOST_EXAMPLES)),
      }),
    ),
    v.maxLength(MOST_TAUGHT),
  ),
});

const HeaderSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export const writeProgress = (records: Records): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...records });

/** Returns all of the file or none of it. */
export async function readProgress(file: Blob): Promise<Records> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new InputError(`The file is larger than ${MOST_MEGABYTES} MB.`);
  const content: unknown = await new Response(file).json().catch(() => {
    throw new InputError('The file is not JSON, or it was cut short.');
  });
  if (!v.is(HeaderSchema, content)) throw new InputError('The file is not a Handshape progress export.');
  if (content.version > VERSION)
    throw new InputError('The file is from a newer version of Handshape. Update the app first.');

  const result = v.safeParse(RecordsSchema, content, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(
    `The file is damaged at ${v.getDotPath(result.issues[0])}: ${result.issues[0].message}.`,
  );
}
