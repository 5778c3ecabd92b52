import type { Body } from './body.ts';
import { SIDES, type Frame } from './frame.ts';
import { joint, JOINT_COUNT, palmLength } from './landmarks.ts';
import { isRaised } from './sign-excerpt.ts';
import { distance } from './vector.ts';

/** A sign has ended once the hands have been down this long, which outlasts the tracker's gaps... */
const DOWN_MS = 450;
/** ...or held still in the air this long, or it has gone on for longer than any one sign does. */
const STILL_MS = 1500;
const LONGEST_MS = 8000;

/** A hand that was up for less than this only passed through the picture. */
const SHORTEST_MS = 250;

/** A hand has moved when a joint is this many palm lengths from where it was. */
const MOVED_PALMS = 0.35;

function hasMoved(before: Frame, now: Frame): boolean {
  return SIDES.some((side) => {
    const [from, to] = [before[side], now[side]];
    if (!from || !to) return to !== undefined;
    const reach = MOVED_PALMS * palmLength(to);
    return Array.from({ length: JOINT_COUNT }).some(
      (_, index) => distance(joint(from, index), joint(to, index)) > reach,
    );
  });
}

/** Notices a sign begin, as a hand comes up, and end. */
export class SignSpotter {
  #body: Body | undefined;
  #sign: { frames: Frame[]; raisedMs: number; stillSince: Frame } | undefined;
  /** After a sign that ended in the air, the hands must come down before the next can begin. */
  #isHeldUp = false;

  get isSigning(): boolean {
    return this.#sign !== undefined;
  }

  /** Returns the sign's frames when this frame ends one. */
  push(frame: Frame): Frame[] | undefined {
    this.#body = frame.body ?? this.#body;
    const isUp = isRaised(frame, this.#body);
    this.#isHeldUp &&= isUp;
    if (!this.#sign) {
      // The body is tracked seldom, so a short sign may have none of its own.
      if (isUp && !this.#isHeldUp)
        this.#sign = { frames: [{ ...frame, body: this.#body }], raisedMs: frame.timeMs, stillSince: frame };
      return undefined;
    }

    const sign = this.#sign;
    const startMs = sign.frames[0]!.timeMs;
    sign.frames.push(frame);
    if (isUp) sign.raisedMs = frame.timeMs;
    if (hasMoved(sign.stillSince, frame)) sign.stillSince = frame;
    const isStill = isUp && frame.timeMs - sign.stillSince.timeMs >= STILL_MS;
    if (!isStill && frame.timeMs - sign.raisedMs < DOWN_MS && frame.timeMs - startMs < LONGEST_MS)
      return undefined;

    // A hand that was held ready, and never moved, has not signed yet.
    const isWaiting = isStill && sign.stillSince.timeMs === startMs;
    [this.#sign, this.#isHeldUp] = [undefined, isUp && !isWaiting];
    // The dictionary's signs end on a short hold, so most of a long one is cut.
    const endMs = isStill ? sign.stillSince.timeMs + DOWN_MS : Infinity;
    return isWaiting || sign.raisedMs - startMs < SHORTEST_MS
      ? undefined
      : sign.frames.filter(({ timeMs }) => timeMs <= endMs);
  }
}
