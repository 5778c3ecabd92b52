import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { MODELS_FOLDER } from '../../src/cli/model-files.ts';
import { run } from '../../src/cli/run.ts';
import { MODEL_NAMES, type ModelName } from '../../src/recognizer/choices.ts';
import { python } from './python.ts';
import { clipPaths, prepareArrays, trainingCommand, type WorkspaceOptions } from './workspace.ts';

interface Options extends WorkspaceOptions {
  output: string;
  only?: ModelName;
  set: string[];
}

async function train(clips: string[], options: Options): Promise<void> {
  const arrays = await prepareArrays(clipPaths(clips), options);
  for (const name of options.only ? [options.only] : MODEL_NAMES) {
    const folders = ['--work', join(options.work, name), '--output', resolve(options.output, name)];
    python('handshape_training', name, ...arrays, ...folders, ...options.set.map((setting) => `--${setting}`));
    console.log(`Wrote ${join(options.output, name)}`);
  }
}

await run(
  trainingCommand('npm run train --')
    .description('Trains both models and exports them. Run it again after an interruption, and it resumes.')
    .option('-o, --output <folder>', 'where to write the models', MODELS_FOLDER)
    .addOption(new Option('--only <model>', 'train just one').choices(MODEL_NAMES))
    .option('--set <name=value...>', 'change a setting of the model, such as steps=3000 or seed=1', [])
    .action(train),
);
