/** A longer gap between frames is a pause, and does not count as time. */
export const LONGEST_FRAME_MS = 500;

/**
 * Records without a button: counts down while a hand is in view, then keeps each frame for a while.
 * Time stands still whenever the hand is away.
 */
export class Take<Frame> {
  readonly frames: Frame[] = [];
  #elapsedMs = 0;
  #lastMs: number | undefined;

  constructor(
    private readonly countdownMs: number,
    private readonly lengthMs: number,
  ) {}

  /** Whole seconds until recording starts; 0 once it has. */
  get countdown(): number {
    return Math.max(0, Math.ceil((this.countdownMs - this.#elapsedMs) / 1000));
  }

  /** From 0 to 1. */
  get recorded(): number {
    return Math.max(0, Math.min(1, (this.#elapsedMs - this.countdownMs) / this.lengthMs));
  }

  /** `frame` is undefined when no hand can be seen. */
  push(frame: Frame | undefined, timeMs: number): void {
    if (frame) this.#elapsedMs += Math.min(timeMs - (this.#lastMs ?? timeMs), LONGEST_FRAME_MS);
    if (frame && this.countdown === 0) this.frames.push(frame);
    this.#lastMs = timeMs;
  }
}
