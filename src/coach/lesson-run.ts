import type { Sample } from '../hand/frame.ts';
import { palmLength, position } from '../hand/landmarks.ts';
import { groupBy, minBy } from '../hand/statistics.ts';
import { distance } from '../hand/vector.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { FeedbackTimer, type Feedback } from './feedback.ts';
import { CANT_TELL, type Judgement } from './judge.ts';
import type { Step } from './lessons.ts';
import type { Result } from './records.ts';
import { LONGEST_FRAME_MS } from './take.ts';

/** With the timer on, a step ends after this long with a hand in view. */
export const TIME_LIMIT_MS = 20_000;

/** In recall, the picture and the corrections are held back for this long. */
const RECALL_MS = 6000;

/** The tick stays this long, which is also the time to leave the last shape. */
const PRAISE_MS = 700;

/** A double letter is shown by sliding this many palm lengths, or by letting go of the shape for this long. */
const SLIDE = 0.5;
const RELEASE_MS = 250;

/** Another shape, made for this long, is remembered as a confusion. */
const CONFUSION_MS = 1200;

/** One frame, as the lesson needs it. */
export interface Moment {
  timeMs: number;
  judgement: Judgement;
  /** Absent when no hand is in view. */
  seen?: { latest: Sample; named: HandshapeId | undefined } | undefined;
}

export type StepResult = Pick<Result, 'target' | 'outcome' | 'confusedWith'>;

const NO_FEEDBACK: Feedback = { shown: CANT_TELL, held: 0 };

/** The learner's way through a list of steps, which advance by themselves. */
export class LessonRun {
  index = 0;
  feedback = NO_FEEDBACK;
  /** Whether the picture and corrections show. */
  isHelping: boolean;
  /** True while a double letter waits for the hand to slide or let go. */
  awaitsRepeat = false;
  triedMs = 0;
  readonly results: StepResult[] = [];

  #timer = new FeedbackTimer();
  #lastMs: number | undefined;
  #passed: { timeMs: number; hand: Sample | undefined } | undefined;
  #repeatFrom: Sample | undefined;
  #releasedMs = 0;
  #otherShapes: { shape: HandshapeId; ms: number }[] = [];

  constructor(
    readonly steps: readonly Step[],
    private readonly onResult: (result: StepResult) => void,
  ) {
    this.isHelping = steps[0]?.mode === 'copy';
  }

  /** Undefined once the lesson is over. */
  get step(): Step | undefined {
    return this.steps[this.index];
  }

  get hasPassed(): boolean {
    return this.#passed !== undefined;
  }

  update({ timeMs, judgement, seen }: Moment, isTimed: boolean): void {
    const { step } = this;
    const frameMs = Math.min(timeMs - (this.#lastMs ?? timeMs), LONGEST_FRAME_MS);
    this.#lastMs = timeMs;
    if (!step) return;
    if (this.#passed) return timeMs - this.#passed.timeMs >= PRAISE_MS ? this.#advance() : undefined;

    if (seen) this.triedMs += frameMs;
    if (this.triedMs >= RECALL_MS) this.isHelping = true;
    if (seen?.named && seen.named !== step.target.handshape)
      this.#otherShapes.push({ shape: seen.named, ms: frameMs });
    this.#releasedMs = judgement.verdict === 'correct' ? 0 : this.#releasedMs + frameMs;
    if (this.awaitsRepeat) this.awaitsRepeat = this.#releasedMs < RELEASE_MS && !this.#hasSlid(seen?.latest);
    else this.feedback = this.#timer.update(judgement, timeMs);

    // A letter that moves is over as soon as it is drawn.
    if (this.feedback.held === 1 || (step.target.path && this.feedback.shown.verdict === 'correct')) {
      this.#passed = { timeMs, hand: seen?.latest };
      this.#report(step.mode === 'copy' ? 'copied' : this.isHelping ? 'helped' : 'recalled');
    } else if (isTimed && this.triedMs >= TIME_LIMIT_MS) {
      // When the camera could not tell, the miss is not the learner's.
      this.#report(this.feedback.shown.verdict === 'not-yet' ? 'missed' : 'skipped');
      this.#advance();
    }
  }

  skip(): void {
    if (!this.step) return;
    if (!this.#passed) this.#report('skipped');
    this.#advance();
  }

  #hasSlid(now: Sample | undefined): boolean {
    const from = this.#repeatFrom;
    return (
      !!now && !!from && distance(position(now.hand), position(from.hand)) > SLIDE * palmLength(from.hand)
    );
  }

  #report(outcome: Result['outcome']): void {
    const spells = [...groupBy(this.#otherShapes, ({ shape }) => shape)].map(([shape, frames]) => ({
      shape,
      ms: frames.reduce((total, { ms }) => total + ms, 0),
    }));
    // The hand still makes the last step's shape for a while, which is no confusion.
    const lasting = spells.filter(
      ({ shape, ms }) => ms >= CONFUSION_MS && shape !== this.steps[this.index - 1]?.target.handshape,
    );
    const confusedWith = lasting.length > 0 ? minBy(lasting, ({ ms }) => -ms).shape : null;
    const result = { target: this.step!.target.id, outcome, confusedWith };
    this.results.push(result);
    this.onResult(result);
  }

  #advance(): void {
    const last = this.steps[this.index++]!;
    this.awaitsRepeat = this.hasPassed && this.step?.target === last.target && !last.target.path;
    this.#repeatFrom = this.#passed?.hand;
    this.isHelping = this.step?.mode === 'copy';
    [this.feedback, this.triedMs] = [NO_FEEDBACK, 0];
    [this.#timer, this.#passed, this.#otherShapes] = [new FeedbackTimer(), undefined, []];
  }
}
