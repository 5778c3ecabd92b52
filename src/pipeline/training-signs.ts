import { atFrameRate, croppedTo, withBodyAt } from '../hand/disturb.ts';
import type { Frame } from '../hand/frame.ts';
import type { Random } from '../hand/random.ts';
import { dominantCandidates, signExcerpt, type SignExcerpt } from '../hand/sign-excerpt.ts';

export const SIGN_TAKES = 4;

/** The clip as `lookup` reads it, then as slower devices and narrower cameras would. It must show a hand. */
export function trainingSigns(frames: readonly Frame[], random: Random): SignExcerpt[] {
  const seldom = (seen: readonly Frame[]): Frame[] => withBodyAt(seen, random.between(1, 6));
  const takes = [
    frames,
    seldom(frames),
    seldom(atFrameRate(frames, random.between(12, 20))),
    seldom(croppedTo(atFrameRate(frames, random.between(8, 15)), random.between(0.55, 1))),
  ];
  return takes.map((take, index) => {
    const usable = dominantCandidates(take).length > 0 ? take : frames;
    // When it is unclear which hand is dominant, `lookup` tries both, so training sees both.
    return signExcerpt(usable, dominantCandidates(usable).at(index === 2 ? -1 : 0)!);
  });
}
