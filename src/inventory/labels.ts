import { HANDSHAPE_IDS, type HandshapeId } from './handshapes.ts';

/** The label of a hand that makes no ASL handshape. */
export const NONE = 'none';

export type Label = HandshapeId | typeof NONE;

export const LABELS: readonly Label[] = [...HANDSHAPE_IDS, NONE];

export const isLabel = (text: string): text is Label => (LABELS as readonly string[]).includes(text);

/** The 37 classes of Carbo and Nalisnick (2025). */
// prettier-ignore
export const PAPER_LABELS: readonly HandshapeId[] = [
  '1', '3', '4', '5', '8', 'a', 'baby_o', 'bent_1', 'bent_v', 'c', 'closed_b', 'curved_5', 'curved_l',
  'curved_v', 'd', 'f', 'flat_1', 'flat_4', 'flat_b', 'flat_h', 'flat_o', 'flatspread_5', 'g', 'h', 'i', 'ily',
  'l', 'o', 'open_8', 'open_b', 'open_h', 'p', 's', 'spread_open_e', 'v', 'w', 'y',
];
