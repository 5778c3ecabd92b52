import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { run } from '../../src/cli/run.ts';
import { googleNetwork, HAND_NETWORKS } from '../build/google-networks.ts';
import { QUANTISED_FOLDER } from '../build/tracker-model.ts';
import { DATA_FOLDER } from '../data-folder.ts';
import { python, TRAINING_FOLDER } from './python.ts';

function quantise(photos: string, { output }: { output: string }): void {
  const originals = join(TRAINING_FOLDER, 'work', 'tracker');
  mkdirSync(originals, { recursive: true });
  for (const name of HAND_NETWORKS) writeFileSync(join(originals, name), googleNetwork(name));
  python('handshape_training.tracker', originals, resolve(photos), resolve(output));
}

await run(
  new Command('npm run quantise --')
    .description("Rounds Google's hand-tracking networks to 8 bits.")
    .argument('[photos]', 'a folder of JPEGs of hands to calibrate on', join(DATA_FOLDER, 'photos', 'train'))
    .option('-o, --output <folder>', 'where to write the networks', QUANTISED_FOLDER)
    .action(quantise),
);
