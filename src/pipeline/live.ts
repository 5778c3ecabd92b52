import { DominantHand } from '../hand/dominance.ts';
import { toSample, type Frame, type Side } from '../hand/frame.ts';
import { SlidingWindow } from '../hand/window.ts';
import { rank, type Ranking } from '../recognizer/ranking.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';
import { Coaching, type Task } from './coaching.ts';
import { namedShape, type Reading } from './reading.ts';
import type { Matcher } from './taught-shapes.ts';

/** The tracker drops a frame now and then. Past this, the hand has left. */
const LONGEST_DROPOUT_MS = 150;

/** The time constant of the smoothing: long enough to ride out one bad frame, short enough not to be felt. */
const SMOOTHING_MS = 60;

/** A hand that matches a taught shape gives this share of its probability to that shape. */
const TRUST_IN_TAUGHT = 0.85;

export interface Guidance {
  hand: Side | 'auto';
  /** What Practice is asking for. */
  task?: Task | undefined;
}

/** Hands in, readings out. The camera, the demo and the command line all go through it. */
export class LivePipeline {
  readonly #dominant = new DominantHand();
  readonly #window = new SlidingWindow();
  #coaching: Coaching | undefined;
  #last: { reading: Reading; probabilities: Float32Array; timeMs: number } | undefined;

  constructor(
    private readonly recognizer: Recognizer,
    private readonly matchTaught?: Matcher,
  ) {}

  /** Undefined when the dominant hand is not in view. Times must rise, and calls must not overlap. */
  async push(frame: Frame, { hand, task }: Guidance = { hand: 'auto' }): Promise<Reading | undefined> {
    const { labels, thresholds } = this.recognizer.manifest;
    const isNewTask = JSON.stringify(task) !== JSON.stringify(this.#coaching?.task);
    if (isNewTask) this.#coaching = task && new Coaching(task, thresholds.accept);

    const side = hand === 'auto' ? this.#dominant.update(frame) : hand;
    const sample = side && toSample(frame, side);
    const elapsedMs = frame.timeMs - (this.#last?.timeMs ?? -Infinity);
    if (isNewTask || side !== this.#last?.reading.side || (!sample && elapsedMs > LONGEST_DROPOUT_MS)) {
      this.#last = undefined;
      this.#window.clear();
    }
    if (!sample) return this.#last?.reading;

    const excerpt = this.#window.push(this.#coaching?.excuse(sample) ?? sample);
    const recognition = await this.recognizer.recognize(excerpt);
    const taught = this.matchTaught?.(recognition.embedding);
    const latest = recognition.probabilities.map((probability, index) =>
      taught?.handshape
        ? probability + TRUST_IN_TAUGHT * (Number(labels[index] === taught.handshape) - probability)
        : probability,
    );
    const memory = Math.exp(-elapsedMs / SMOOTHING_MS);
    const probabilities =
      this.#last?.probabilities.map((before, index) => memory * before + (1 - memory) * latest[index]!) ??
      latest;

    const ranking = rank(labels, probabilities);
    const { still } = excerpt;
    const judgement = this.#coaching?.judge(
      { ...ranking, still: still.hand, taughtAs: taught?.handshape },
      sample,
    );
    const reading = {
      ...ranking,
      sure: this.#isSure(ranking),
      side,
      still,
      latest: sample,
      taught,
      judgement,
    };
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
