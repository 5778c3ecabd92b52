import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Option } from 'commander';
import { runTrial } from '../../src/cli/trials.ts';
import { prepare } from '../../src/cli/prepare.ts';
import { run } from '../../src/cli/run.ts';
import { percent } from '../../src/evaluation/markup.ts';
import { splitOf, type Clip } from '../../src/formats/clip.ts';
import { Random } from '../../src/hand/random.ts';
import { mean } from '../../src/hand/statistics.ts';
import { PAPER_LABELS } from '../../src/inventory/labels.ts';
import { python } from './python.ts';
import { semLex } from './sem-lex.ts';
import { clipPaths, prepareArrays, subset, syntheticValFiles, trainingCommand, type WorkspaceOptions } from './workspace.ts';

const SEEDS = [0, 1, 2, 3];
const PAPER_VARIANTS = ['mlp', 'sign-gnn', 'handshape-gnn', 'dual'];

/** Real holds of these shapes are left out of every ablation, to see how well a shape is learned without any. */
const LEFT_OUT_HOLDS = ['bent_1', 'f', 'i', 'l', 'r', 'y'];

const ABLATIONS = {
  'all streams': [],
  'no static graph': ['--without=static'],
  'no temporal graph': ['--without=temporal'],
  'no geometry': ['--without=geometry'],
  'no synthetic hands': ['--synthetic-frames=0'],
  'a fifth of glosses left out': ['--held-out-glosses=0.2'],
};

interface Options extends WorkspaceOptions {
  only?: keyof typeof EXPERIMENTS;
  steps: string;
}

const isSign = (clip: Clip): boolean => clip.frames > 1;
const isPaperSign = (clip: Clip): boolean => isSign(clip) && PAPER_LABELS.some((label) => label === clip.handshape);

/** The paper's Table 1. The same models are scored on a random fifth of `train` and on unseen signers. */
async function table1(paths: string[], { work }: Options): Promise<void> {
  const folder = join(work, 'table1');
  const [train, val] = [join(folder, 'train'), join(folder, 'val')];
  const random = new Random(0);
  const heldBack = new Set<string>();
  const sets = {
    'random split': await subset(paths, join(folder, 'random.parquet'), (clip) => {
      if (splitOf(clip) === 'train' && random.chance(0.2)) heldBack.add(clip.id);
      return heldBack.has(clip.id) && isPaperSign(clip);
    }),
    'unseen signers': await subset(paths, join(folder, 'unseen.parquet'), (clip) => splitOf(clip) === 'test' && isPaperSign(clip)),
  };
  const rest = await subset(paths, join(folder, 'rest.parquet'), (clip) => isSign(clip) && !heldBack.has(clip.id));
  await prepare([rest], { output: train, split: 'train' });
  await prepare([rest], { output: val, split: 'val' });

  const seedFolder = (seed: number): string => join(folder, `seed-${seed}`);
  for (const seed of SEEDS) {
    const folders = ['--train', train, '--val', val, '--work', seedFolder(seed), '--output', seedFolder(seed)];
    python('handshape_training', 'paper', ...folders, `--seed=${seed}`, '--all-variants');
  }

  const table: Record<string, Record<string, string>> = {};
  for (const variant of PAPER_VARIANTS) {
    for (const [name, path] of Object.entries(sets)) {
      const scores = [];
      for (const seed of SEEDS) scores.push((await runTrial([path], { model: join(seedFolder(seed), variant) })).overall);
      const accuracies = scores.map(({ top1 }) => top1);
      const range = `${percent(Math.min(...accuracies))}–${percent(Math.max(...accuracies))}`;
      (table[variant] ??= {})[name] = `${percent(mean(accuracies))} (${range}), F1 ${mean(scores.map(({ macroF1 }) => macroF1)).toFixed(2)}`;
    }
  }
  console.table(table);
}

/** Short runs of the default model, each without one thing, scored on `val`. */
async function ablations(paths: string[], options: Options): Promise<void> {
  const arrays = await prepareArrays(paths, options);
  const folder = join(options.work, 'ablations');
  const modelOf = (name: string): string => join(folder, name.replaceAll(' ', '-'));
  for (const [name, flags] of Object.entries(ABLATIONS)) {
    const shared = [`--steps=${options.steps}`, `--held-out-holds=${LEFT_OUT_HOLDS.join()}`];
    python('handshape_training', 'default', ...arrays, '--work', modelOf(name), '--output', modelOf(name), ...shared, ...flags);
  }

  const manifest = await readFile(join(modelOf('a fifth of glosses left out'), 'manifest.json'), 'utf8');
  const leftOutGlosses = new Set<string | null>((JSON.parse(manifest) as { heldOutGlosses: string[] }).heldOutGlosses);
  const ofVal = (name: string, keep: (clip: Clip) => boolean): Promise<string> =>
    subset(paths, join(folder, `${name}.parquet`), (clip) => splitOf(clip) === 'val' && keep(clip));
  const sets = {
    signs: [await ofVal('signs', isSign)],
    'signs of that fifth': [await ofVal('fifth', (clip) => isSign(clip) && leftOutGlosses.has(clip.gloss))],
    'left-out holds': [await ofVal('holds', (clip) => !isSign(clip) && LEFT_OUT_HOLDS.includes(clip.handshape ?? ''))],
    rendered: await syntheticValFiles(options),
  };

  const table: Record<string, Record<string, string>> = {};
  for (const name of Object.keys(ABLATIONS)) {
    for (const [set, files] of Object.entries(sets)) {
      const { clips, top1 } = (await runTrial(files, { model: modelOf(name) })).overall;
      (table[name] ??= {})[`${set} (${clips})`] = percent(top1);
    }
  }
  console.table(table);
}

async function clusters(paths: string[], { work }: Options): Promise<void> {
  const folder = join(work, 'clusters');
  await prepare(paths, { output: folder, split: 'train' });
  python('handshape_training', 'clusters', '--train', folder, '--output', folder);
  console.log(await readFile(join(folder, 'cluster-stability.json'), 'utf8'));
}

const EXPERIMENTS = { table1, ablations, clusters, 'sem-lex': semLex };

await run(
  trainingCommand('npm run experiments --')
    .description('Repeats the experiments of docs/experiments.md, and prints their tables.')
    .addOption(new Option('--only <experiment>', 'run just one').choices(Object.keys(EXPERIMENTS)))
    .option('--steps <count>', 'training steps of each ablation and each SL-GCN', '1200')
    .action(async (clips: string[], options: Options) => {
      const chosen = options.only ? [EXPERIMENTS[options.only]] : Object.values(EXPERIMENTS);
      for (const experiment of chosen) await experiment(clipPaths(clips), options);
    }),
);
