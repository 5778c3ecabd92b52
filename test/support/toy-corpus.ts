// Writes a small corpus that any working model can learn, for the training tests.
import { writeClipFile } from '../../src/cli/clip-files.ts';
import { Random } from '../../src/hand/random.ts';
import { clipOf, moved, posed } from './hands.ts';

const random = new Random(0);
const clips = ['train', 'val', 'test'].flatMap((split) =>
  (['5', 'a', 'l', 'v', 'y'] as const).flatMap((handshape) =>
    Array.from({ length: split === 'train' ? 24 : 6 }, (_, index) => {
      const view = { yaw: random.normal(20), pitch: random.normal(10), roll: random.normal(10) };
      const hands = Array.from({ length: index % 3 === 0 ? 1 : 10 }, (_, step) =>
        moved(posed(handshape, view), step / 50, 0),
      );
      return clipOf(`${split}/${handshape}/${index}`, hands, {
        split: process.argv.includes('--no-splits') ? null : split,
        handshape,
        gloss: `word-${handshape}`,
        signer: `${split}-${index % 2}`,
      });
    }),
  ),
);
await writeClipFile(process.argv[2]!, clips);
