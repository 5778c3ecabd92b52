import type { Side } from '../hand/frame.ts';
import { bounds, type Box, type ImageLandmarks } from '../hand/landmarks.ts';
import { mean } from '../hand/statistics.ts';
import type { Sighting } from './sighting.ts';

/** While one hand is followed, the costly search for a second runs only this often. */
const SEARCH_EVERY_MS = 250;

/** The painted-out box exceeds the followed hand's joints by this share of their extent. */
const MASK_MARGIN = 0.2;

/** Two hands whose joints are, on average, within this share of their extent are one hand. */
const SAME_HAND = 0.1;

/** Left or right is a guess that flickers, so it is averaged over this many frames of a track... */
const VOTES = 15;
/** ...which ends with a gap of this long, or a jump of this share of the hand's extent. */
const TRACK_GAP_MS = 300;
const JUMP = 0.8;

export type TrackedHands = Partial<Record<Side, ImageLandmarks>>;

export type FindHand<Picture> = (picture: Picture, ignored?: Box) => Promise<Sighting | undefined>;

function widen({ left, top, right, bottom }: Box): Box {
  const [x, y] = [MASK_MARGIN * (right - left), MASK_MARGIN * (bottom - top)];
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

/** The mean gap between two hands' joints, as a share of the first's extent. */
function separation(a: ImageLandmarks, b: ImageLandmarks): number {
  const { left, top, right, bottom } = bounds(a);
  const gaps = Array.from(a, (value, index) => Math.abs(value - b[index]!)).filter(
    (_, index) => index % 3 !== 2,
  );
  return mean(gaps) / Math.max(right - left, bottom - top);
}

class Track<Picture> {
  hand: ImageLandmarks | undefined;
  rightness = 0.5;
  votes = 0;
  #last: { hand: ImageLandmarks; timeMs: number } | undefined;

  constructor(private readonly find: FindHand<Picture>) {}

  async look(picture: Picture, timeMs: number, ignored?: Box): Promise<void> {
    const wasLost = !this.hand;
    const sighting = await this.find(picture, ignored);
    this.hand = sighting?.landmarks;
    if (!sighting) return;
    const last = this.#last;
    const isOld =
      last &&
      !(wasLost && timeMs - last.timeMs > TRACK_GAP_MS) &&
      separation(last.hand, sighting.landmarks) < JUMP;
    if (!isOld) this.votes = 0;
    this.#last = { hand: sighting.landmarks, timeMs };
    this.rightness += (sighting.rightness - this.rightness) / Math.min(++this.votes, VOTES);
  }
}

/**
 * Follows up to two hands with two one-hand finders. A finder that has a hand skips palm detection. The
 * idle one searches now and then, in the background, with the followed hand painted out.
 */
export class Tracker<Picture> {
  readonly #tracks: Track<Picture>[];
  #searching: Track<Picture> | undefined;
  #searchedMs = -Infinity;
  #searchFailure: Error | undefined;

  constructor(finders: [FindHand<Picture>, FindHand<Picture>]) {
    this.#tracks = finders.map((find) => new Track(find));
  }

  /** Calls must not overlap. */
  async track(picture: Picture, timeMs: number): Promise<TrackedHands> {
    if (this.#searchFailure) throw this.#searchFailure;
    const free = this.#tracks.filter((track) => track !== this.#searching);
    const following = free.filter(({ hand }) => hand);
    const idle = free.find(({ hand }) => !hand);

    if (following[0] && idle && timeMs - this.#searchedMs >= SEARCH_EVERY_MS) {
      this.#search(idle, picture, timeMs, widen(bounds(following[0].hand!)));
    }
    const looking = following.length > 0 ? following : free.slice(0, 1);
    await Promise.all(looking.map((track) => track.look(picture, timeMs)));

    const found = looking.filter(({ hand }) => hand).sort((a, b) => b.votes - a.votes);
    if (found[1] && separation(found[0]!.hand!, found[1].hand!) < SAME_HAND) found.pop()!.hand = undefined;

    const [first, second] = found.sort((a, b) => b.rightness - a.rightness);
    if (first && second) return { right: first.hand!, left: second.hand! };
    return first ? { [first.rightness < 0.5 ? 'left' : 'right']: first.hand } : {};
  }

  #search(track: Track<Picture>, picture: Picture, timeMs: number, ignored: Box): void {
    [this.#searching, this.#searchedMs] = [track, timeMs];
    track
      .look(picture, timeMs, ignored)
      .catch((error: Error) => (this.#searchFailure = error))
      .finally(() => (this.#searching = undefined));
  }
}
