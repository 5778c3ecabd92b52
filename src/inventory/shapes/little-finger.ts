import { phonology, type Handshape } from '../types.ts';

/** The little finger is out; the middle and ring fingers are closed. */
export const LITTLE_FINGER_SHAPES = {
  i: {
    name: 'I / J',
    symbols: ['I', 'J'],
    description: 'The little finger stands up from a fist.',
    fingers: ['closed', 'closed', 'closed', 'straight'],
    thumb: 'over-middle',
    spacing: 'together',
    phonology: phonology('p', 'FullyOpen', null, 'Closed', false),
  },
  y: {
    name: 'Y',
    symbols: ['Y'],
    description: 'The thumb and little finger spread from a fist.',
    fingers: ['closed', 'closed', 'closed', 'straight'],
    thumb: 'out',
    spacing: 'apart',
    phonology: phonology('p', 'FullyOpen', null, 'Open', false),
  },
  horns: {
    name: 'Horns',
    aliases: ['1-I'],
    description: 'The index and little fingers stand up; the thumb holds the others down.',
    fingers: ['straight', 'closed', 'closed', 'straight'],
    thumb: 'over-ring',
    spacing: 'together',
    phonology: phonology('ip', 'FullyOpen', null, 'Closed', false),
    variants: [
      {
        description: 'The thumb meets the middle two fingertips.',
        fingers: ['straight', 'flat', 'flat', 'straight'],
        thumb: 'touching-middle',
      },
    ],
  },
  flat_horns: {
    name: 'Flat horns',
    description: 'Horns folded at the knuckles.',
    fingers: ['flat', 'closed', 'closed', 'flat'],
    thumb: 'over-ring',
    spacing: 'together',
    phonology: phonology('ip', 'Flat', null, 'Closed', false),
  },
  ily: {
    name: 'I love you',
    aliases: ['ILY', 'L-I'],
    description: 'The thumb, index and little fingers are out; the others are closed.',
    fingers: ['straight', 'closed', 'closed', 'straight'],
    thumb: 'out',
    spacing: 'apart',
    phonology: phonology('ip', 'FullyOpen', null, 'Open', false),
  },
  flat_ily: {
    name: 'Flat I love you',
    aliases: ['Flat ILY'],
    description: '"I love you" with the index and little fingers folded at the knuckles.',
    fingers: ['flat', 'closed', 'closed', 'flat'],
    thumb: 'out',
    spacing: 'apart',
    phonology: phonology('ip', 'Flat', null, 'Open', false),
  },
} satisfies Record<string, Handshape>;
