import { showsShoulders } from '../../hand/framing.ts';
import type { Frame } from '../../hand/frame.ts';
import { SignSpotter } from '../../hand/sign-spotter.ts';
import type { Observation } from '../../pipeline/engine.ts';

/** The body is tracked twice a second, so it counts as gone only after this long. */
const BODY_GONE_MS = 1600;

export const SHOULDERS_ADVICE =
  'Prop the phone up, and step back until the camera sees your head and both shoulders.';

/** Takes signs hands-free: waits for the shoulders, counts down, and notices each sign begin and end. */
export class SignTaker {
  phase: 'framing' | 'countdown' | 'ready' | 'signing' = 'framing';
  /** For someone who cannot get their shoulders into the picture. */
  needsShoulders = true;
  #spotter = new SignSpotter();
  #shouldersMs = -Infinity;
  #leftMs = 0;
  #readyMs = Infinity;

  constructor(private readonly countdownMs: number) {}

  get words(): string {
    return {
      framing: 'Your shoulders are out of the picture',
      countdown: `Get ready: ${Math.ceil(this.#leftMs / 1000)}`,
      ready: 'Sign now',
      signing: 'Lower your hands when you finish',
    }[this.phase];
  }

  /** Returns a sign's frames when this observation ends one. A gap in the pictures abandons the sign. */
  push(observation: Observation | undefined): Frame[] | undefined {
    if (!observation) return this.#restart();
    const { frame, size } = observation;
    if (frame.body && showsShoulders(frame.body, size.width / size.height)) this.#shouldersMs = frame.timeMs;
    const isFramed = !this.needsShoulders || frame.timeMs - this.#shouldersMs < BODY_GONE_MS;
    if (!isFramed && this.phase !== 'signing') return this.#restart();

    if (this.phase === 'framing') this.#readyMs = frame.timeMs + this.countdownMs;
    // During the countdown the spotter learns where the body is, and nothing of the hands.
    const sign = this.#spotter.push(
      frame.timeMs < this.#readyMs ? { timeMs: frame.timeMs, body: frame.body } : frame,
    );
    if (sign) this.#readyMs = frame.timeMs + this.countdownMs;
    this.phase = this.#readyMs > frame.timeMs ? 'countdown' : this.#spotter.isSigning ? 'signing' : 'ready';
    this.#leftMs = this.#readyMs - frame.timeMs;
    return sign;
  }

  #restart(): undefined {
    [this.phase, this.#spotter] = ['framing', new SignSpotter()];
  }
}
