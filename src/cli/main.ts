import { Command, InvalidArgumentError, Option } from 'commander';
import { findTarget, type Target } from '../inventory/targets.ts';
import { evaluate } from './evaluate.ts';
import { importPopSign } from './import-popsign.ts';
import { prepare } from './prepare.ts';
import { recognize } from './recognize.ts';
import { run } from './run.ts';
import { serve } from './serve.ts';

function numberFrom(low: number, high: number, kind: 'whole number' | 'number'): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= low && value <= high && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${kind} from ${low} to ${high}.`);
  };
}

function parseTarget(text: string): Target {
  const target = findTarget(text);
  if (target) return target;
  throw new InvalidArgumentError('Give a label from docs/handshapes.md, or one such as letter:A or digit:7.');
}

const CLIP_FILES = ['<files...>', 'clips Parquet files'] as const;
const MODEL = ['--model <model>', '"default", "paper", or a folder that training wrote', 'default'] as const;
const LIVE = [
  '--live',
  'replay each clip through the sliding window, and take what Live showed longest',
] as const;

const program = new Command('handshape').description('Recognises American Sign Language handshapes.');

program
  .command('serve')
  .description('serve the app, building it first if need be')
  .addOption(
    new Option('--port <number>', 'port')
      .env('PORT')
      .default(4173)
      .argParser(numberFrom(0, 65_535, 'whole number')),
  )
  .option('--host <address>', 'address to listen on', '127.0.0.1')
  .action(serve);

program
  .command('recognize')
  .description('rank the handshapes of each clip')
  .argument(...CLIP_FILES)
  .option(...MODEL)
  .option('--top <k>', 'how many handshapes to list', numberFrom(1, 1000, 'whole number'), 3)
  .option(...LIVE)
  .option(
    '--target <shape>',
    "add Practice's verdict for a handshape (v), letter (letter:V) or digit (digit:2)",
    parseTarget,
  )
  .option('--json', 'print one JSON object a line, not a table')
  .action(recognize);

program
  .command('evaluate')
  .description('score a model on labelled clips, and write report.json and report.html')
  .argument(...CLIP_FILES)
  .option('-o, --output <folder>', 'where to write the reports', 'evaluation')
  .option(...MODEL)
  .option(...LIVE)
  .option('--mirror', 'mirror each clip first')
  .option(
    '--jitter <palms>',
    'add noise of this deviation, in palm lengths, to every frame',
    numberFrom(0, 1, 'number'),
  )
  .option('--json', 'print the JSON report, not a summary')
  .action(evaluate);

program
  .command('prepare')
  .description('turn clips into the arrays that training reads')
  .argument(...CLIP_FILES)
  .requiredOption('-o, --output <folder>', 'where to write them')
  .option('--split <name>', 'take only the clips of this split')
  .action(prepare);

program
  .command('import')
  .description('turn a published data set into clips')
  .command('popsign')
  .description("Kaggle's asl-signs download, split by person into train, val and test")
  .argument('<folder>', 'the folder that holds train.csv')
  .requiredOption('--lexicon <signdata.csv>', "ASL-LEX 2.0's table, which gives each sign its handshape")
  .option('-o, --output <folder>', 'where to write popsign-{train,val,test}.parquet', 'clips')
  .action(importPopSign);

await run(program);
