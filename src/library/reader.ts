import { InputError } from '../formats/input-error.ts';
import { SIDES, toFrame, type Frame, type Side } from '../hand/frame.ts';
import { JOINT_COUNT, VALUES_PER_HAND, type ImageLandmarks } from '../hand/landmarks.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { findTarget, type Target } from '../inventory/targets.ts';
import { DEFAULT_FPS } from '../formats/clip.ts';
import { readWhole } from '../pipeline/clip.ts';
import { LivePipeline } from '../pipeline/live.ts';
import { namedShape } from '../pipeline/reading.ts';
import { toResult, type Result } from '../pipeline/result.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';

/** MediaPipe's 21 image landmarks, as its points or as 63 numbers: x and z in picture widths, y in heights. */
export type HandLandmarks = readonly { x: number; y: number; z: number }[] | ArrayLike<number>;

/** The hands in one unmirrored picture. `right` is the one that MediaPipe labels "Right". */
export interface HandsFrame {
  /** The picture's width over its height. */
  aspect: number;
  left?: HandLandmarks | null | undefined;
  right?: HandLandmarks | null | undefined;
  /** Must rise from frame to frame. Without it, frames are a thirtieth of a second apart. */
  timeMs?: number;
}

export interface ReadOptions {
  /** How many handshapes to list; 3 by default. */
  top?: number;
  /** A handshape (`v`), letter (`letter:V`) or digit (`digit:2`) to coach towards. */
  target?: string;
}

export interface LiveResult extends Result {
  /** The shape that the app would name, or null when it is not sure. */
  handshape: HandshapeId | null;
}

export interface HandshapeStream {
  /** Give it every frame, those without a hand too. */
  push(frame: HandsFrame, options?: ReadOptions): Promise<LiveResult>;
}

export interface HandshapeReader {
  /** Reads a held shape from one frame, or a sign's handshape from all its frames. */
  read(frames: HandsFrame | readonly HandsFrame[], options?: ReadOptions): Promise<Result>;
  /** For a camera: it follows the dominant hand, smooths over time, and can coach J and Z. */
  stream(): HandshapeStream;
}

function toLandmarks(hand: HandLandmarks, side: Side): ImageLandmarks {
  const values = Array.from<number | { x: number; y: number; z: number }>(hand).flatMap((item) =>
    typeof item === 'number' ? item : [item.x, item.y, item.z],
  );
  if (values.length !== VALUES_PER_HAND || values.some((value) => typeof value !== 'number'))
    throw new InputError(
      `"${side}" must be ${JOINT_COUNT} points with x, y and z, or ${VALUES_PER_HAND} numbers`,
    );
  return new Float32Array(values) as ImageLandmarks;
}

function checkedFrame(given: HandsFrame, before: Frame | undefined): Frame {
  const { aspect, timeMs = before ? before.timeMs + 1000 / DEFAULT_FPS : 0 } = given;
  if (!Number.isFinite(aspect) || aspect <= 0) throw new InputError('"aspect" must be a number above 0');
  if (!Number.isFinite(timeMs) || timeMs <= (before?.timeMs ?? -Infinity))
    throw new InputError('"timeMs" must rise from frame to frame');
  const hands = SIDES.map(
    (side) => [side, given[side] ? toLandmarks(given[side], side) : undefined] as const,
  );
  return toFrame(timeMs, Object.fromEntries(hands), aspect);
}

function checkedOptions({ top = 3, target }: ReadOptions = {}): { top: number; target: Target | undefined } {
  if (!(top >= 1)) throw new InputError('"top" must be 1 or more');
  if (target !== undefined && !findTarget(target))
    throw new InputError(`"target" is "${target}", which is no handshape, letter or digit`);
  return { top, target: target === undefined ? undefined : findTarget(target) };
}

// The runtime takes one run at a time, however many readers there are.
let queue: Promise<unknown> = Promise.resolve();
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

export function readerFor(recognizer: Recognizer): HandshapeReader {
  const { accept } = recognizer.manifest.thresholds;
  return {
    async read(given, options) {
      const [frames, checked] = [[] as Frame[], checkedOptions(options)];
      for (const frame of [given].flat()) frames.push(checkedFrame(frame, frames.at(-1)));
      return toResult(await inTurn(() => readWhole(recognizer, frames)), accept, checked);
    },

    stream() {
      const pipeline = new LivePipeline(recognizer);
      let last: Frame | undefined;
      return {
        async push(given, options) {
          const { top, target } = checkedOptions(options);
          const frame = (last = checkedFrame(given, last));
          const task = target && { key: target.id, target: target.id, exempt: [] };
          const reading = await inTurn(() => pipeline.push(frame, { hand: 'auto', task }));
          const result = toResult(reading && { ...reading, still: reading.still.hand, trail: [] }, accept, {
            top,
          });
          const coaching = target && {
            verdict: reading?.judgement?.verdict ?? 'cant-tell',
            hint: reading?.judgement?.hint ?? null,
          };
          return { ...result, ...coaching, handshape: namedShape(reading) ?? null };
        },
      };
    },
  };
}
