import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { readClipFiles, writeClipFile } from '../../src/cli/clip-files.ts';
import { prepare } from '../../src/cli/prepare.ts';
import { splitOf, type Clip } from '../../src/formats/clip.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { DATA_FOLDER } from '../data-folder.ts';
import { TRAINING_FOLDER } from './python.ts';
import { syntheticClipFiles } from './synthetic-clips.ts';

export interface WorkspaceOptions {
  work: string;
  posed: number;
  rendered: number;
  lexicon: string | undefined;
}

const USUAL_LEXICON = join(DATA_FOLDER, 'asl-lex', 'signdata.csv');

/** A command that takes clips, and the options that every training job shares. */
export function trainingCommand(name: string): Command {
  return new Command(name)
    .argument('[clips...]', 'clips Parquet files, or folders of them', [join(DATA_FOLDER, 'clips')])
    .option('--work <folder>', 'for arrays, synthetic hands and checkpoints', (path) => resolve(path), join(TRAINING_FOLDER, 'work'))
    .option('--lexicon <signdata.csv>', "ASL-LEX 2.0's table; without it, handshape is a sign's only feature", existsSync(USUAL_LEXICON) ? USUAL_LEXICON : undefined)
    .option('--posed <thousands>', 'synthetic hands taken straight from the skeleton', Number, 40)
    .option('--rendered <thousands>', 'synthetic hands rendered and passed through the tracker', Number, 12);
}

export function clipPaths(filesOrFolders: string[]): string[] {
  return filesOrFolders.flatMap((path) => {
    if (!existsSync(path)) throw new InputError(`${path} does not exist. docs/training.md says how to get clips.`);
    if (!statSync(path).isDirectory()) return path;
    const names = readdirSync(path).filter((name) => /\.parquet$/i.test(name));
    if (names.length === 0) throw new InputError(`${path} holds no Parquet files.`);
    return names.sort().map((name) => join(path, name));
  });
}

/** Writes the clips that `keep` chooses to a file of their own, and returns its path. */
export async function subset(paths: string[], path: string, keep: (clip: Clip) => boolean): Promise<string> {
  async function* kept(): AsyncGenerator<Clip> {
    for await (const { clip } of readClipFiles(paths)) if (keep(clip)) yield clip;
  }
  await writeClipFile(path, kept());
  return path;
}

/** The recorder's clips name no split. When none is for `val`, every fifth training clip is. */
async function withValidation(paths: string[], work: string): Promise<string[]> {
  for await (const { clip } of readClipFiles(paths)) if (splitOf(clip) === 'val') return paths;
  async function* resplit(): AsyncGenerator<Clip> {
    let count = 0;
    for await (const { clip } of readClipFiles(paths))
      if (splitOf(clip) === 'train') yield { ...clip, split: count++ % 5 === 1 ? 'val' : 'train' };
  }
  console.error('No clip is in the split "val", so a fifth of the training clips are kept back for it.');
  const path = join(work, 'with-val.parquet');
  await writeClipFile(path, resplit());
  return [path];
}

/** The synthetic part of `val`: rendered hands with proportions that training never sees. */
export const syntheticValFiles = ({ work, rendered }: WorkspaceOptions): Promise<string[]> =>
  syntheticClipFiles({ source: 'rendered', split: 'val', files: Math.min(1, rendered) }, join(work, 'synthetic'));

/** Prepares the `train` and `val` clips with their synthetic hands, and returns the flags that name them. */
export async function prepareArrays(given: string[], options: WorkspaceOptions): Promise<string[]> {
  const [paths, { lexicon }] = [await withValidation(given, options.work), options];
  const [train, val, synthetic] = ['train', 'val', 'synthetic'].map((name) => join(options.work, name)) as [string, string, string];
  // This reads every real clip, so a fault in one is reported before the long rendering.
  await prepare(paths, { output: val, split: 'val' });
  const generated = [
    ...(await syntheticClipFiles({ source: 'posed', split: 'train', files: options.posed }, synthetic)),
    ...(await syntheticClipFiles({ source: 'rendered', split: 'train', files: options.rendered }, synthetic)),
  ];
  await prepare([...paths, ...(await syntheticValFiles(options))], { output: val, split: 'val', lexicon });
  await prepare([...paths, ...generated], { output: train, split: 'train', lexicon });
  return ['--train', train, '--val', val];
}
