import { bounds, FINGER_JOINTS, joint, WRIST, type Box, type ImageLandmarks } from '../hand/landmarks.ts';
import { subtract } from '../hand/vector.ts';
import { WINDOW_MS } from '../hand/window.ts';
import type { Answer, Request, Watch } from './sighting.ts';

/** A hand's box exceeds its joints by this share of their extent. */
const MARGIN = 0.2;
const FOREARM_PALMS = 2;

/** Left or right is a guess that flickers, so it is averaged over this many frames of a track... */
const VOTES = 15;
/** ...which ends with a gap of this long, or a jump of this share of the hand's extent. */
const TRACK_GAP_MS = 300;
const JUMP = 0.8;

/** A hand is still while its joints stay, on average, within this share of its extent. */
const STILL_WITHIN = 0.025;

/** However still the picture, a hand is tracked this often, and an empty picture searched this often. */
const TRUST_MS = { hand: 300, empty: 1500 };

const WHOLE_PICTURE: Box = { left: 0, top: 0, right: 1, bottom: 1 };

export type FindHand<Picture> = (picture: Picture, request: Request) => Promise<Answer>;

export function boxAround(hand: ImageLandmarks): Box {
  const { left, top, right, bottom } = bounds(hand);
  const [x, y] = [MARGIN * (right - left), MARGIN * (bottom - top)];
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

/** Around the hand and its forearm, which carries on the line from the middle knuckle to the wrist. */
function boxAroundArm(hand: ImageLandmarks): Box {
  const { left, top, right, bottom } = boxAround(hand);
  const [x, y] = subtract(joint(hand, WRIST), joint(hand, FINGER_JOINTS.middle[0])).map(
    (step) => FOREARM_PALMS * step,
  ) as [number, number];
  return {
    left: left + Math.min(0, x),
    top: top + Math.min(0, y),
    right: right + Math.max(0, x),
    bottom: bottom + Math.max(0, y),
  };
}

/** The mean gap between two hands' joints, as a share of the first's extent. */
export function separation(a: ImageLandmarks, b: ImageLandmarks): number {
  const { left, top, right, bottom } = bounds(a);
  const gaps = a.reduce(
    (total, value, index) => (index % 3 === 2 ? total : total + Math.abs(value - b[index]!)),
    0,
  );
  return gaps / ((2 * a.length) / 3) / Math.max(right - left, bottom - top);
}

interface Moment {
  hand: ImageLandmarks;
  timeMs: number;
}

/** One finder, and what is known of the hand that it follows. */
export class Track<Picture> {
  hand: ImageLandmarks | undefined;
  rightness = 0.5;
  votes = 0;
  #last: Moment | undefined;
  #stillSince: Moment | undefined;

  constructor(private readonly find: FindHand<Picture>) {}

  /** False when the picture was unchanged, and so was not tracked. `taken` is a hand that another track has. */
  async look(picture: Picture, timeMs: number, mayRest: boolean, taken?: ImageLandmarks): Promise<boolean> {
    const sighting = await this.find(picture, {
      ignored: taken && boxAround(taken),
      watch: mayRest ? this.#watch(timeMs, taken) : undefined,
    });
    if (sighting === 'unchanged') return false;
    const wasLost = !this.hand;
    this.hand = sighting?.landmarks;
    if (!sighting) return true;

    const [last, now] = [this.#last, { hand: sighting.landmarks, timeMs }];
    const isOld =
      last && !(wasLost && timeMs - last.timeMs > TRACK_GAP_MS) && separation(last.hand, now.hand) < JUMP;
    if (!isOld) this.votes = 0;
    this.rightness += (sighting.rightness - this.rightness) / Math.min(++this.votes, VOTES);
    if (wasLost || separation(this.#stillSince!.hand, now.hand) > STILL_WITHIN) this.#stillSince = now;
    this.#last = now;
    return true;
  }

  /** A hand rests only after a whole window of stillness, by when its reading has settled. */
  #watch(timeMs: number, taken: ImageLandmarks | undefined): Watch | undefined {
    if (!this.hand)
      return { box: WHOLE_PICTURE, except: taken && boxAroundArm(taken), timeMs, trustMs: TRUST_MS.empty };
    const still = this.#stillSince!;
    return timeMs - still.timeMs > WINDOW_MS
      ? { box: boxAround(still.hand), timeMs, trustMs: TRUST_MS.hand }
      : undefined;
  }
}
