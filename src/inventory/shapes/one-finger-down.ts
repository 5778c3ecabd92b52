import { phonology, type Handshape } from '../types.ts';

/** One finger comes forward; the other three stay up. */
export const ONE_FINGER_DOWN_SHAPES = {
  f: {
    name: 'F / 9',
    aliases: ['OK'],
    symbols: ['F', '9'],
    description: 'The index finger and thumb make a ring; the others stand apart.',
    fingers: ['rounded', 'straight', 'straight', 'straight'],
    thumb: 'touching-index',
    spacing: 'apart',
    phonology: phonology('i', 'Curved', null, 'Open', true),
    variants: [
      { description: 'The three upright fingers are together.', spacing: 'together' },
      {
        description: 'The index finger is straight, in a pinch.',
        fingers: ['flat', 'straight', 'straight', 'straight'],
      },
    ],
  },
  open_f: {
    name: 'Open F',
    description: 'An F with a gap between the index finger and thumb.',
    fingers: ['curved', 'straight', 'straight', 'straight'],
    thumb: 'opposed',
    spacing: 'apart',
    phonology: phonology('i', 'Curved', null, 'Open', false),
    variants: [
      {
        description: 'The index finger is straight, folded at the knuckle.',
        fingers: ['flat', 'straight', 'straight', 'straight'],
      },
    ],
  },
  '8': {
    name: '8',
    symbols: ['8'],
    description: 'The middle finger meets the thumb; the others stand apart.',
    fingers: ['straight', 'rounded', 'straight', 'straight'],
    thumb: 'touching-middle',
    spacing: 'apart',
    phonology: phonology('m', 'Flat', null, 'Open', true),
  },
  open_8: {
    name: 'Open 8',
    aliases: ['Feeling finger'],
    description: 'An open hand with the middle finger folded forward at the knuckle.',
    fingers: ['straight', 'flat', 'straight', 'straight'],
    thumb: 'out',
    spacing: 'apart',
    phonology: phonology('m', 'Flat', null, 'Open', false),
    variants: [{ description: 'The thumb faces the middle finger.', thumb: 'opposed' }],
  },
  '7': {
    name: '7',
    symbols: ['7'],
    description: 'The ring finger meets the thumb; the others stand apart.',
    fingers: ['straight', 'straight', 'rounded', 'straight'],
    thumb: 'touching-ring',
    spacing: 'apart',
    phonology: phonology('r', 'Curved', null, 'Open', true),
  },
  w: {
    name: 'W / 6',
    symbols: ['W', '6'],
    description: 'The little finger meets the thumb; the others stand apart.',
    fingers: ['straight', 'straight', 'straight', 'rounded'],
    thumb: 'touching-little',
    spacing: 'apart',
    phonology: phonology('p', 'Curved', null, 'Open', true),
    variants: [
      {
        description: 'The thumb holds the little finger down.',
        fingers: ['straight', 'straight', 'straight', 'closed'],
        thumb: 'over-little',
      },
    ],
  },
  goody_goody: {
    name: 'Goody-goody',
    description: 'The thumb and every finger but the ring finger are straight.',
    fingers: ['straight', 'straight', 'flat', 'straight'],
    thumb: 'out',
    spacing: 'together',
    phonology: phonology('imp', 'FullyOpen', false, 'Open', false),
    variants: [
      { description: 'The ring finger is closed.', fingers: ['straight', 'straight', 'closed', 'straight'] },
    ],
  },
} satisfies Record<string, Handshape>;
