// What to change to turn one form into another, judged by the fingers' states alone.
import { LONG_FINGERS, splitThumb, type FingerState, type Form, type ThumbKind } from '../inventory/types.ts';
import { fingerHint, spacingHint, thumbHint, type Hint } from './hint.ts';

export interface Correction extends Hint {
  /** From 0 to 1, which is a straight finger against a closed one. */
  size: number;
}

const OPENNESS: Record<FingerState, number> = {
  straight: 1,
  leaning: 0.85,
  curved: 0.7,
  flat: 0.6,
  hooked: 0.45,
  rounded: 0.35,
  curled: 0.2,
  draped: 0.1,
  closed: 0,
};

/** How far from the little finger's side the thumb is. */
const THUMB_OUTNESS: Record<ThumbKind, number> = {
  out: 1,
  'out-bent': 0.9,
  beside: 0.65,
  opposed: 0.55,
  against: 0.4,
  touching: 0.3,
  behind: 0.2,
  over: 0.1,
  'under-tips': 0.05,
  across: 0,
};

const SIZE_OF_SPACING = 0.3;

function fingerCorrections(wanted: Form, found: Form): Correction[] {
  const change = (place: number): number =>
    OPENNESS[wanted.fingers[place]!] - OPENNESS[found.fingers[place]!];
  return LONG_FINGERS.flatMap((finger, place) => {
    if (change(place) === 0) return [];
    const alike = LONG_FINGERS.filter(
      (_, other) => wanted.fingers[other] === wanted.fingers[place] && change(other) === change(place),
    );
    const hint = fingerHint(finger, wanted.fingers[place]!, change(place) > 0 ? 'straighten' : 'bend', alike);
    return { ...hint, size: Math.abs(change(place)) };
  });
}

function thumbCorrections(wanted: Form, found: Form): Correction[] {
  const [to, from] = [splitThumb(wanted.thumb), splitThumb(found.thumb)];
  // Which closed finger the thumb rests on makes no difference.
  if (wanted.thumb === found.thumb || (to.kind === 'over' && from.kind === 'over')) return [];
  const change =
    THUMB_OUTNESS[to.kind] - THUMB_OUTNESS[from.kind] ||
    LONG_FINGERS.indexOf(from.finger) - LONG_FINGERS.indexOf(to.finger);
  return [
    {
      ...thumbHint(wanted, change > 0 ? 'out' : 'in'),
      size: to.kind === from.kind ? 0.3 : 0.25 + 0.5 * Math.abs(change),
    },
  ];
}

/** The largest first. */
export function corrections(wanted: Form, found: Form): Correction[] {
  const spacing =
    wanted.spacing === found.spacing ? [] : [{ ...spacingHint(wanted, found), size: SIZE_OF_SPACING }];
  return [...fingerCorrections(wanted, found), ...spacing, ...thumbCorrections(wanted, found)].sort(
    (a, b) => b.size - a.size,
  );
}
