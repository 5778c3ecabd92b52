/** How hard the tracker looks. */
export interface Effort {
  /** How often the costly search for a hand runs, while one is followed or none has shown lately. */
  searchEveryMs: { second: number; first: number };
  /** Whether a search waits for something to change, other than the followed arm. */
  searchesOnChange: boolean;
  /** Whether a hand whose picture has not changed may go untracked. */
  rests: boolean;
  /** Whether each picture waits for its search. Otherwise what is found joins a later one. */
  waits: boolean;
}

export const EFFORTS = {
  /** Keeps a phone cool, and still picks a hand up within 400 ms. */
  handshapes: {
    searchEveryMs: { second: 230, first: 260 },
    searchesOnChange: true,
    rests: true,
    waits: false,
  },
  /** A sign is over in a second, so neither hand may be late. */
  signs: { searchEveryMs: { second: 90, first: 60 }, searchesOnChange: false, rests: false, waits: false },
  /** A file must give the same answer on every computer. */
  handshapeFile: {
    searchEveryMs: { second: 90, first: 0 },
    searchesOnChange: true,
    rests: false,
    waits: true,
  },
  signFile: { searchEveryMs: { second: 90, first: 0 }, searchesOnChange: false, rests: false, waits: true },
} satisfies Record<string, Effort>;
