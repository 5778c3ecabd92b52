import type { Side } from '../hand/frame.ts';
import type { HandshapeId } from './handshapes.ts';

/** A shape that is named for less than this was only passed through. */
const SHORTEST_HOLD_MS = 120;

export interface Named {
  hand: Side;
  handshape: HandshapeId;
  probability: number;
}

/** A stretch of time in which one hand kept one shape. Its probability is the mean over that time. */
export interface Hold extends Named {
  startMs: number;
  endMs: number;
}

/** Turns what is named frame by frame into holds. */
export class Holds {
  #current: { hold: Hold; frames: number; hasBegun: boolean } | undefined;

  constructor(private readonly onEdge: (edge: 'start' | 'end', hold: Hold) => void) {}

  /** `named` is undefined when no shape is named, which also ends the last hold of a stream. */
  push(timeMs: number, named: Named | undefined): void {
    const before = this.#current;
    if (before) before.hold.endMs = timeMs;
    if (before && (before.hold.hand !== named?.hand || before.hold.handshape !== named.handshape)) {
      this.#current = undefined;
      if (before.hasBegun) this.onEdge('end', before.hold);
    }
    if (!named) return;

    const current = (this.#current ??= {
      hold: { ...named, startMs: timeMs, endMs: timeMs },
      frames: 0,
      hasBegun: false,
    });
    current.hold.probability += (named.probability - current.hold.probability) / ++current.frames;
    if (current.hasBegun || timeMs - current.hold.startMs < SHORTEST_HOLD_MS) return;
    current.hasBegun = true;
    this.onEdge('start', { ...current.hold });
  }
}
