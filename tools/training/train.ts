import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { MODELS_FOLDER, SHIPPED_MODELS } from '../../src/cli/model-files.ts';
import { run } from '../../src/cli/run.ts';
import { python } from './python.ts';
import { clipPaths, prepareArrays, trainingCommand, type WorkspaceOptions } from './workspace.ts';

interface Options extends WorkspaceOptions {
  output: string;
  only?: (typeof SHIPPED_MODELS)[number];
  set: string[];
}

async function train(clips: string[], options: Options): Promise<void> {
  // The sign model learns from no synthetic hands.
  const arrays = await prepareArrays(clipPaths(clips), options.only === 'signs' ? { ...options, posed: 0, rendered: 0 } : options);
  const encoder = resolve(options.output, 'default', 'model.onnx');
  for (const name of options.only ? [options.only] : SHIPPED_MODELS) {
    const folders = ['--work', join(options.work, name), '--output', resolve(options.output, name)];
    const start = name === 'signs' && existsSync(encoder) ? ['--hand-encoder', encoder] : [];
    python('handshape_training', name, ...arrays, ...folders, ...start, ...options.set.map((setting) => `--${setting}`));
    console.log(`Wrote ${join(options.output, name)}`);
  }
}

await run(
  trainingCommand('npm run train --')
    .description('Trains the three models and exports them. Run it again after an interruption, and it resumes.')
    .option('-o, --output <folder>', 'where to write the models', MODELS_FOLDER)
    .addOption(new Option('--only <model>', 'train just one').choices(SHIPPED_MODELS))
    .option('--set <name=value...>', 'change a setting of the model, such as steps=3000 or seed=1', [])
    .action(train),
);
