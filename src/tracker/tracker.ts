import type { Side } from '../hand/frame.ts';
import type { ImageLandmarks } from '../hand/landmarks.ts';
import type { Effort } from './effort.ts';
import { separation, Track, type FindHand } from './track.ts';

/** Two hands whose joints are, on average, within this share of their extent are one hand. */
const SAME_HAND = 0.1;

/** A hand lost to blur is soon back, so for this long every picture is searched. */
const JUST_LOST_MS = 500;

export type TrackedHands = Partial<Record<Side, ImageLandmarks>>;

export interface Tracked {
  hands: TrackedHands;
  /** False when nothing was tracked in this picture, and `hands` is the last answer again. */
  isFresh: boolean;
}

/**
 * Follows up to two hands with two one-hand finders. A finder that has a hand skips palm detection. The
 * idle one searches now and then, in the background, with the followed hand painted out.
 */
export class Tracker<Picture> {
  readonly #tracks: Track<Picture>[];
  #search: { track: Track<Picture>; done: Promise<unknown> } | undefined;
  #searchedMs = -Infinity;
  #seenMs = -Infinity;
  #searchFailure: Error | undefined;

  constructor(finders: FindHand<Picture>[]) {
    this.#tracks = finders.map((find) => new Track(find));
  }

  /** Calls must not overlap, and times must rise. */
  async track(
    picture: Picture,
    timeMs: number,
    { searchEveryMs, searchesOnChange, rests, waits }: Effort,
  ): Promise<Tracked> {
    const free = this.#tracks.filter((track) => track !== this.#search?.track);
    const looking = free.filter(({ hand }) => hand);
    const idle = free.find(({ hand }) => !hand);
    const sinceSearchMs = timeMs - this.#searchedMs;
    const isJustLost = looking.length === 0 && timeMs - this.#seenMs < JUST_LOST_MS;

    // Followed hands go first, since the answer waits for them.
    const looks = looking.map((track) => track.look(picture, timeMs, rests));
    if (idle && looking[0] && sinceSearchMs >= searchEveryMs.second) {
      const done = idle
        .look(picture, timeMs, searchesOnChange, looking[0].hand)
        .catch((error: Error) => (this.#searchFailure = error))
        .finally(() => (this.#search = undefined));
      [this.#search, this.#searchedMs] = [{ track: idle, done }, timeMs];
    } else if (idle && !looking[0] && (isJustLost || sinceSearchMs >= searchEveryMs.first)) {
      looking.push(idle);
      looks.push(idle.look(picture, timeMs, searchesOnChange && !isJustLost));
      this.#searchedMs = timeMs;
    }
    const looked = await Promise.all(looks);
    if (waits) await this.settled();
    if (this.#searchFailure) throw this.#searchFailure;

    const found = (waits ? free : looking).filter(({ hand }) => hand).sort((a, b) => b.votes - a.votes);
    if (found[1] && separation(found[0]!.hand!, found[1].hand!) < SAME_HAND) found.pop()!.hand = undefined;
    if (found[0]) this.#seenMs = timeMs;
    return { hands: assignSides(found), isFresh: looked.includes(true) };
  }

  /** Resolves once no search is running. */
  async settled(): Promise<void> {
    await this.#search?.done;
  }
}

function assignSides<Picture>(found: Track<Picture>[]): TrackedHands {
  const [first, second] = found.sort((a, b) => b.rightness - a.rightness);
  if (first && second) return { right: first.hand!, left: second.hand! };
  return first ? { [first.rightness < 0.5 ? 'left' : 'right']: first.hand } : {};
}
