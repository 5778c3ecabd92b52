import { CANT_TELL, type Judgement } from './judge.ts';

/** A shape counts once it has been right for this long. */
export const HOLD_MS = 700;

/** A lapse shorter than this is the tracker's, and does not restart the hold. */
const LAPSE_MS = 200;

/** A correction appears only once it has lasted this long, so that a hand on its way is not scolded... */
const SETTLE_MS = 400;

/** ...and then stays at least this long, unless the hand comes right. */
const READING_MS = 2500;

export interface Feedback {
  shown: Judgement;
  /** From 0 to 1, when the shape is confirmed. */
  held: number;
}

const wordsOf = ({ verdict, hint }: Judgement): string => hint?.text ?? verdict;

/** Turns a verdict on every frame into something that a person can read, and times the hold. */
export class FeedbackTimer {
  #shown: { judgement: Judgement; sinceMs: number } = { judgement: CANT_TELL, sinceMs: -Infinity };
  #pending: { words: string; sinceMs: number } | undefined;
  #hold: { sinceMs: number; lastMs: number; lapsed: boolean } | undefined;

  update(judgement: Judgement, timeMs: number): Feedback {
    const hold = this.#hold;
    const isCorrect = judgement.verdict === 'correct';
    if (hold && (hold.lapsed || !isCorrect) && timeMs - hold.lastMs > LAPSE_MS) this.#hold = undefined;
    if (isCorrect) this.#hold = { sinceMs: this.#hold?.sinceMs ?? timeMs, lastMs: timeMs, lapsed: false };
    else if (this.#hold) this.#hold.lapsed = true;

    const words = wordsOf(judgement);
    if (this.#pending?.words !== words) this.#pending = { words, sinceMs: timeMs };
    const shown = this.#shown.judgement;
    const isRead = !shown.hint || timeMs - this.#shown.sinceMs >= READING_MS;
    const isSettled = timeMs - this.#pending.sinceMs >= SETTLE_MS;
    if (words !== wordsOf(shown) && (isCorrect || (isRead && isSettled)))
      this.#shown = { judgement, sinceMs: timeMs };
    else if (shown.verdict === 'correct' && !this.#hold)
      this.#shown = { judgement: CANT_TELL, sinceMs: timeMs };

    const heldMs = this.#hold ? this.#hold.lastMs - this.#hold.sinceMs : 0;
    return { shown: this.#shown.judgement, held: Math.min(1, heldMs / HOLD_MS) };
  }
}
