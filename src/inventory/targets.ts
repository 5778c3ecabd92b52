import { HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from './handshapes.ts';
import type { View } from './pose.ts';
import { SYMBOL_RULES, type SymbolRules } from './symbols.ts';
import type { FingerState } from './types.ts';

/** Something to practise: a handshape (`v`), a letter (`letter:V`) or a digit (`digit:2`). */
export interface Target extends SymbolRules {
  id: string;
  title: string;
  handshape: HandshapeId;
  view: View;
}

const SEEN_FROM_THE_FRONT: FingerState[] = ['straight', 'closed', 'draped', 'curled'];

/** From their usual angle the tracker misreads these, and would misread a learner who copied the picture. */
// prettier-ignore
const CLEARER_YAWS: Partial<Record<HandshapeId, number>> = {
  baby_o: 80, closed_e: 35, curved_1: 70, curved_l: 35, flat_h: 80, flat_horns: 35, flat_m: 50,
  flat_o: 70, g: 35, i: -10, ily: 0, m: 0, o: 80, p: 50, y: 0,
};

/** Fingers that come towards the viewer show their bend only from the side, and spread only from the front. */
function teachingView(id: HandshapeId): View {
  const { fingers, thumb, spacing } = HANDSHAPES[id];
  const isFrontal = fingers.every((state) => SEEN_FROM_THE_FRONT.includes(state));
  // A thumb that is out would point at a viewer on its own side.
  const turned = thumb.startsWith('out') ? -28 : spacing === 'apart' ? 32 : 65;
  return { yaw: CLEARER_YAWS[id] ?? (isFrontal ? 10 : turned), pitch: 0, roll: 0 };
}

export const symbolTargetId = (symbol: string): string =>
  `${/\d/.test(symbol) ? 'digit' : 'letter'}:${symbol}`;

function targetsOf(handshape: HandshapeId): Target[] {
  const { name, description, symbols = [] } = HANDSHAPES[handshape];
  const shape = { id: handshape, title: name, handshape, description, view: teachingView(handshape) };
  return [
    shape,
    ...symbols.map((symbol) => ({
      ...shape,
      id: symbolTargetId(symbol),
      title: `${/\d/.test(symbol) ? 'Number' : 'Letter'} ${symbol}`,
      ...SYMBOL_RULES[symbol],
    })),
  ];
}

export const TARGETS: readonly Target[] = HANDSHAPE_IDS.flatMap(targetsOf);

const BY_ID = new Map(TARGETS.map((target) => [target.id.toLowerCase(), target]));

export const findTarget = (id: string): Target | undefined => BY_ID.get(id.trim().toLowerCase());

export const shapeTarget = (id: HandshapeId): Target => BY_ID.get(id)!;
