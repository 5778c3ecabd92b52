import { DominantHand } from '../hand/dominance.ts';
import { toSample, type Frame, type Sample, type Side } from '../hand/frame.ts';
import { SlidingWindow } from '../hand/window.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { rank, type Ranking } from '../recognizer/ranking.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';

/** The tracker drops a frame now and then. Past this, the hand has left. */
const LONGEST_DROPOUT_MS = 150;

/** The time constant of the smoothing: long enough to ride out one bad frame, short enough not to be felt. */
const SMOOTHING_MS = 60;

export type HandChoice = Side | 'auto';

export interface Reading extends Ranking {
  /** Whether the first of `top` is likely enough to name. */
  sure: boolean;
  side: Side;
  /** The window's lowest-motion frame, mirrored to a right hand. */
  still: Sample;
}

/** Hands in, readings out. The camera, the demo and the command line all go through it. */
export class LivePipeline {
  readonly #dominant = new DominantHand();
  readonly #window = new SlidingWindow();
  #last: { reading: Reading; probabilities: Float32Array; timeMs: number } | undefined;

  constructor(
    private readonly recognizer: Recognizer,
    readonly choice: HandChoice = 'auto',
  ) {}

  /** Undefined when the dominant hand is not in view. Times must rise, and calls must not overlap. */
  async push(frame: Frame): Promise<Reading | undefined> {
    const side = this.choice === 'auto' ? this.#dominant.update(frame) : this.choice;
    const sample = side && toSample(frame, side);
    const elapsedMs = frame.timeMs - (this.#last?.timeMs ?? -Infinity);
    if (side !== this.#last?.reading.side || (!sample && elapsedMs > LONGEST_DROPOUT_MS)) {
      this.#last = undefined;
      this.#window.clear();
    }
    if (!sample) return this.#last?.reading;

    const excerpt = this.#window.push(sample);
    const latest = await this.recognizer.recognize(excerpt);
    const memory = Math.exp(-elapsedMs / SMOOTHING_MS);
    const probabilities =
      this.#last?.probabilities.map((before, index) => memory * before + (1 - memory) * latest[index]!) ??
      latest;

    const ranking = rank(this.recognizer.manifest.labels, probabilities);
    const reading = { ...ranking, sure: this.#isSure(ranking), side, still: excerpt.still };
    this.#last = { reading, probabilities, timeMs: frame.timeMs };
    return reading;
  }

  // Two thresholds, so that a probability that hovers around one does not make the label blink.
  #isSure({ top, none }: Ranking): boolean {
    const { sure, stillSure } = this.recognizer.manifest.thresholds;
    const { handshape, probability } = top[0]!;
    const wasNamed = namedShape(this.#last?.reading) === handshape;
    return probability > none && probability >= (wasNamed ? stillSure : sure);
  }
}

/** The shape that Live names, if it names one. */
export const namedShape = (reading: Reading | undefined): HandshapeId | undefined =>
  reading?.sure ? reading.top[0]!.handshape : undefined;
