import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { prepare } from '../../src/cli/prepare.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { DATA_FOLDER } from '../data-folder.ts';
import { TRAINING_FOLDER } from './python.ts';
import { syntheticClipFiles } from './synthetic-clips.ts';

export interface WorkspaceOptions {
  work: string;
  posed: number;
  rendered: number;
}

/** A command that takes clips, and the options that every training job shares. */
export function trainingCommand(name: string): Command {
  return new Command(name)
    .argument('[clips...]', 'clips Parquet files, or folders of them', [join(DATA_FOLDER, 'clips')])
    .option('--work <folder>', 'for arrays, synthetic hands and checkpoints', (path) => resolve(path), join(TRAINING_FOLDER, 'work'))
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

/** The synthetic part of `val`: rendered hands with proportions that training never sees. */
export const syntheticValFiles = ({ work, rendered }: WorkspaceOptions): Promise<string[]> =>
  syntheticClipFiles({ source: 'rendered', split: 'val', files: Math.min(1, rendered) }, join(work, 'synthetic'));

/** Prepares the `train` and `val` clips with their synthetic hands, and returns the flags that name them. */
export async function prepareArrays(paths: string[], options: WorkspaceOptions): Promise<string[]> {
  const [train, val, synthetic] = ['train', 'val', 'synthetic'].map((name) => join(options.work, name)) as [string, string, string];
  // This reads every real clip, so a fault in one is reported before the long rendering.
  await prepare(paths, { output: val, split: 'val' });
  const generated = [
    ...(await syntheticClipFiles({ source: 'posed', split: 'train', files: options.posed }, synthetic)),
    ...(await syntheticClipFiles({ source: 'rendered', split: 'train', files: options.rendered }, synthetic)),
  ];
  await prepare([...paths, ...(await syntheticValFiles(options))], { output: val, split: 'val' });
  await prepare([...paths, ...generated], { output: train, split: 'train' });
  return ['--train', train, '--val', val];
}
