import type { Hint } from '../coach/hint.ts';
import { acceptedShapes, CANT_TELL, judge, type Judgement } from '../coach/judge.ts';
import type { Side } from '../hand/frame.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import type { Target } from '../inventory/targets.ts';
import type { Candidate } from '../recognizer/ranking.ts';
import type { ClipReading } from './clip.ts';

/** What the command line prints of a reading, and what the library returns. */
export interface Result {
  /** Likeliest first. Empty when there is no hand. */
  top: Candidate[];
  /** The probability that it is no ASL handshape. */
  none: number | null;
  /** The handshapes that Practice would call correct. */
  accepted: HandshapeId[];
  /** The dominant hand, as it looks in the unmirrored picture. */
  hand: Side | null;
  /** These two come with a target. */
  verdict?: Judgement['verdict'];
  hint?: Hint | null;
}

export const rounded = (value: number): number => Number(value.toFixed(6));

/** `acceptFrom` is the model's threshold, from its manifest. */
export function toResult(
  reading: ClipReading | undefined,
  acceptFrom: number,
  { top, target }: { top: number; target?: Target | undefined },
): Result {
  const judgement = target && (reading ? judge(target, reading, acceptFrom) : CANT_TELL);
  return {
    top: (reading?.top ?? [])
      .slice(0, top)
      .map(({ handshape, probability }) => ({ handshape, probability: rounded(probability) })),
    none: reading ? rounded(reading.none) : null,
    accepted: reading ? acceptedShapes(reading, acceptFrom) : [],
    hand: reading?.side ?? null,
    ...(judgement && { verdict: judgement.verdict, hint: judgement.hint ?? null }),
  };
}
