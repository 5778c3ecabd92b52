import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LABEL_COLUMNS } from '../formats/video-labels.ts';
import { findTarget, type Target } from '../inventory/targets.ts';
import { run } from './run.ts';

// V8 would otherwise spend seconds optimising the code that loads a model, which runs once.
setFlagsFromString('--wasm-tiering-budget=200000000');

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

/** Each command loads only its own code, which halves the time to start. */
function lazily<Arguments extends unknown[]>(
  load: () => Promise<(...args: Arguments) => Promise<void>>,
): (...args: Arguments) => Promise<void> {
  return async (...args) => (await load())(...args);
}

const ANY_FILES = ['<files...>', 'clips Parquet files, photos or videos'] as const;
const JSON_LINES = ['--json', 'print one JSON object a line, not a table'] as const;
const LEXICON = [
  '--lexicon <signdata.csv>',
  "ASL-LEX 2.0's table, which gives each sign its features",
] as const;
const count = numberFrom(1, 100_000, 'whole number');
const frameRate = numberFrom(0.1, 240, 'number');
const CLIP_FILES = ['<files...>', 'clips Parquet files'] as const;
const MODEL = ['--model <model>', '"default", "paper", or a folder that training wrote', 'default'] as const;
const LIVE = [
  '--live',
  'replay each clip through the sliding window, and take what Live showed longest',
] as const;

const program = new Command('handshape')
  .description('Recognises American Sign Language handshapes, and looks signs up.')
  .addHelpText(
    'after',
    `
Examples:
  handshape recognize hand.jpg spelling.mp4
  handshape lookup sign.mov --json
  handshape track videos/ --labels train.csv -o clips.parquet

Photos and videos need Chrome or Chromium; CHROME_PATH names one.
The exit status is 1 for a bad file, and 2 for a bad command line.`,
  );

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
  .action(lazily(async () => (await import('./serve.ts')).serve));

program
  .command('recognize')
  .description('rank the handshapes of each clip, photo or video')
  .argument(...ANY_FILES)
  .option(...MODEL)
  .option('--top <k>', 'how many handshapes to list', count, 3)
  .option(...LIVE)
  .option(
    '--target <shape>',
    "add Practice's verdict for a handshape (v), letter (letter:V) or digit (digit:2)",
    parseTarget,
  )
  .option(...JSON_LINES)
  .action(lazily(async () => (await import('./recognize.ts')).recognize));

program
  .command('lookup')
  .description('give the likeliest signs, and the 16 features, of each clip or video of one sign')
  .argument(...ANY_FILES)
  .option('--model <model>', '"signs", or a folder that training wrote', 'signs')
  .option('--top <k>', 'how many signs to list', count, 10)
  .option(...JSON_LINES)
  .action(lazily(async () => (await import('./lookup.ts')).lookup));

const trackCommand = program
  .command('track')
  .description('turn videos into clips; after an interruption, run it again and it resumes')
  .argument('<videos...>', 'videos, or folders of them')
  .requiredOption('-o, --output <clips.parquet>', 'where to write the clips')
  .option('--labels <csv>', 'a table with a row for each video; only the videos that it lists are tracked')
  .option(...LEXICON)
  .option('--source <name>', 'what the clips are from, which begins each id', 'video')
  .addOption(
    new Option('--split <name>', 'the split of clips for which the table names none').choices([
      'train',
      'val',
      'test',
    ]),
  )
  .action(lazily(async () => (await import('./track.ts')).track));
for (const [key, column] of Object.entries(LABEL_COLUMNS))
  trackCommand.option(`--${key}-column <name>`, `the table's column of ${key}s (default: "${column}")`);

program
  .command('evaluate')
  .description('score a model on labelled clips, and write report.json and report.html')
  .argument(...CLIP_FILES)
  .option('-o, --output <folder>', 'where to write the reports', 'evaluation')
  .option('--model <model>', '"default", "paper", "signs", or a folder that training wrote', 'default')
  .option(...LEXICON)
  .option(...LIVE)
  .option('--mirror', 'mirror each clip first')
  .option('--fps <rate>', 'keep only this many frames a second', frameRate)
  .option('--body-fps <rate>', 'keep the pose in only this many frames a second', frameRate)
  .option('--portrait', 'lose the hands outside a 9:16 picture')
  .option(
    '--jitter <palms>',
    'add noise of this deviation, in palm lengths, to every frame',
    numberFrom(0, 1, 'number'),
  )
  .option('--json', 'print the JSON report, not a summary')
  .action(lazily(async () => (await import('./evaluate.ts')).evaluate));

program
  .command('agreement')
  .description("compare two people's labels of the same clips, by Cohen's kappa")
  .argument('<first>', 'a clips Parquet file')
  .argument('<second>', 'the same clips, labelled by someone else')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./agreement.ts')).compare));

program
  .command('prepare')
  .description('turn clips into the arrays that training reads')
  .argument(...CLIP_FILES)
  .requiredOption('-o, --output <folder>', 'where to write them')
  .option('--split <name>', 'take only the clips of this split')
  .option(...LEXICON)
  .action(lazily(async () => (await import('./prepare.ts')).prepare));

program
  .command('import')
  .description('turn a published data set into clips')
  .command('popsign')
  .description("Kaggle's asl-signs download, split by person into train, val and test")
  .argument('<folder>', 'the folder that holds train.csv')
  .requiredOption(...LEXICON)
  .option('-o, --output <folder>', 'where to write popsign-{train,val,test}.parquet', 'clips')
  .action(lazily(async () => (await import('./import-popsign.ts')).importPopSign));

await run(program);
