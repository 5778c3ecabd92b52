// Times each command from start to exit, and the package's reader, on small and large inputs: npm run bench:commands
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readClipFiles, writeClipFile } from '../src/cli/clip-files.ts';
import type { Clip } from '../src/formats/clip.ts';
import { createReader } from '../src/library/node.ts';
import { DATA_FOLDER } from '../tools/data-folder.ts';

const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
const READS = 1000;

const folder = await mkdtemp(join(tmpdir(), 'handshape-'));
const clipsFile = (name: string): string => join(DATA_FOLDER, 'clips', `${name}.parquet`);
const video = (name: string): string => join(DATA_FOLDER, 'video', name);

/** A file of `count` clips, which goes round `name` as often as it must. */
async function fileOf(count: number, name: string): Promise<string> {
  async function* clips(): AsyncGenerator<Clip> {
    for (let index = 0; ;)
      for await (const { clip } of readClipFiles([clipsFile(name)])) {
        if (index === count) return;
        yield { ...clip, id: `${index++}`, split: 'train' };
      }
  }
  const path = join(folder, `${count}-${name}.parquet`);
  await writeClipFile(path, clips());
  return path;
}

async function time(title: string, ...args: string[]): Promise<void> {
  const startMs = performance.now();
  const command = ['--import', REPORT_MEMORY, 'bin/handshape.js', ...args];
  const { stderr } = await promisify(execFile)(process.execPath, command, { maxBuffer: Infinity });
  const [seconds, kilobytes] = [(performance.now() - startMs) / 1000, stderr.trim().split('\n').at(-1)];
  console.log(`${args[0]}, ${title}: ${seconds.toFixed(1)} s, ${Math.round(Number(kilobytes) / 1024)} MB`);
}

const [one, thousand, many] = [
  await fileOf(1, 'wlasl-val'),
  await fileOf(1000, 'wlasl-val'),
  await fileOf(10_000, 'wlasl-val'),
];
for (const command of ['recognize', 'lookup']) {
  await time('1 sign', command, one, '--json');
  await time('1,000 signs', command, thousand, '--json');
  await time('10,000 signs', command, many, '--json');
}
await time('100,000 holds', 'recognize', await fileOf(100_000, 'holds-val'), '--json');
await time('1,000 signs', 'evaluate', thousand, '-o', folder);
await time('10,000 signs', 'prepare', many, '-o', folder);
await time('a photo', 'recognize', video('two-hands.jpg'));
await time('a video of 13 s', 'recognize', video('fingerspelling.mp4'));
await time('a video of 13 s', 'track', video('fingerspelling.mp4'), '-o', join(folder, 'tracked.parquet'));

const reader = await createReader();
const holds = [];
for await (const { clip } of readClipFiles([await fileOf(READS, 'holds-val')]))
  holds.push({ aspect: clip.aspect, right: [...(clip.right ?? clip.left)!] });
const startMs = performance.now();
for (const hold of holds) await reader.read(hold);
console.log(`reader.read: ${((performance.now() - startMs) / READS).toFixed(1)} ms a hand`);

await rm(folder, { recursive: true });
