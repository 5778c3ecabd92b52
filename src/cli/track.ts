import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { labelByWord, type Lexicon } from '../formats/asl-lex.ts';
import type { Clip } from '../formats/clip.ts';
import { allFrames } from '../formats/footage.ts';
import { framesToClip, type ClipText } from '../formats/frames-to-clip.ts';
import { InputError } from '../formats/input-error.ts';
import { LABEL_COLUMNS, VideoLabels, type LabelColumns, type VideoLabel } from '../formats/video-labels.ts';
import { openFile, readLexiconFile, writeClipFile } from './clip-files.ts';
import { Headless } from './headless.ts';
import { progressBar } from './progress.ts';
import { reportFault } from './run.ts';

const VIDEO_EXTENSIONS = ['.mp4', '.m4v', '.mov', '.webm', '.mkv', '.avi', '.mpg', '.wmv', ''];

export type TrackOptions = Partial<Record<`${keyof LabelColumns}Column`, string>> & {
  output: string;
  labels?: string;
  lexicon?: string;
  source: string;
  split?: string;
};

async function listVideos(paths: string[]): Promise<string[]> {
  const videos = [];
  for (const path of paths) {
    if (!existsSync(path)) throw new InputError(`${path}: no such file or folder`);
    if (!(await stat(path)).isDirectory()) videos.push(path);
    else
      for (const name of (await readdir(path, { recursive: true })).sort()) {
        const isVideo =
          VIDEO_EXTENSIONS.includes(extname(name).toLowerCase()) &&
          !/(^|[\\/])\.|\.parts([\\/]|$)/.test(name);
        if (isVideo && (await stat(join(path, name))).isFile()) videos.push(join(path, name));
      }
  }
  if (videos.length === 0) throw new InputError(`There is no video in ${paths.join(', ')}`);
  return [...new Map(videos.map((path) => [resolve(path), path])).values()];
}

async function readLabels(options: TrackOptions): Promise<VideoLabels | undefined> {
  if (options.labels === undefined) return undefined;
  await openFile(options.labels);
  const named = Object.keys(LABEL_COLUMNS).map((key) => [key, options[`${key as keyof LabelColumns}Column`]]);
  return new VideoLabels(
    await readFile(options.labels),
    options.labels,
    Object.fromEntries(named.filter(([, column]) => column)) as Partial<LabelColumns>,
  );
}

/** With a table, the videos that it lists. ASL Citizen keeps all its splits in one folder, with a table for each. */
function matchLabels(videos: string[], labels: VideoLabels, table: string): Map<string, VideoLabel> {
  const videoOf = new Map<VideoLabel, string>();
  for (const path of videos) {
    const label = labels.find(resolve(path));
    const rival = label && videoOf.get(label);
    if (rival)
      throw new InputError(`${table}, row ${label.row}: "${label.file}" could be ${rival} or ${path}`);
    if (label) videoOf.set(label, path);
  }
  const missing = labels.all.filter((label) => !videoOf.has(label));
  if (videoOf.size === 0)
    throw new InputError(`${table}: none of its videos, such as "${missing[0]!.file}", is among those given`);
  if (missing[0])
    console.error(
      `${table}: ${missing.length} rows have no video, such as row ${missing[0].row}, "${missing[0].file}".`,
    );
  if (videoOf.size < videos.length)
    console.error(`${videos.length - videoOf.size} videos are not in ${table}, and are left out.`);
  return new Map([...videoOf].map(([label, path]) => [path, label]));
}

function labelColumns(label: VideoLabel | undefined, lexicon: Lexicon | undefined): Omit<ClipText, 'id'> {
  if (!label) return {};
  const text = {
    signer: label.signer || null,
    gloss: label.gloss || null,
    ...(label.split && { split: label.split }),
  };
  if (lexicon && !label.code) return { ...text, ...labelByWord(lexicon, label.gloss) };
  const handshape = lexicon?.byCode(label.code)?.handshape ?? null;
  return { ...text, asllex_code: label.code || null, handshape, label_basis: label.code ? 'exact' : null };
}

/** Where a video's landmarks wait until all are tracked. A video that has changed gets another place. */
async function partOf(path: string, folder: string): Promise<string> {
  const { size, mtimeMs } = await stat(path);
  return join(
    folder,
    createHash('sha256')
      .update(`${resolve(path)} ${size} ${mtimeMs}`)
      .digest('hex'),
  );
}

async function trackMissing(videos: string[], folder: string): Promise<void> {
  const waiting = [];
  for (const path of videos) if (!existsSync(await partOf(path, folder))) waiting.push(path);
  if (waiting.length < videos.length)
    console.error(
      `Resuming: ${videos.length - waiting.length} of ${videos.length} videos are already tracked.`,
    );
  if (waiting.length === 0) return;

  const headless = await Headless.open();
  const bar = progressBar('Tracking', waiting.length);
  try {
    await mkdir(folder, { recursive: true });
    for (const path of waiting) {
      const footage = await headless.track(path, { withBody: true }).catch(reportFault);
      if (footage) {
        const part = await partOf(path, folder);
        await writeFile(
          `${part}.partial`,
          serialize(framesToClip(await allFrames(footage), footage.aspect, { id: path })),
        );
        await rename(`${part}.partial`, part);
      }
      bar.increment();
    }
  } finally {
    bar.stop();
    await headless.close();
  }
}

export async function track(paths: string[], options: TrackOptions): Promise<void> {
  const lexicon = options.lexicon === undefined ? undefined : await readLexiconFile(options.lexicon);
  const [table, found] = [await readLabels(options), await listVideos(paths)];
  const labels = table && matchLabels(found, table, options.labels!);
  const videos = labels ? [...labels.keys()] : found;
  const folder = `${options.output}.parts`;
  await trackMissing(videos, folder);

  const names = videos.map((path) => basename(path, extname(path)));
  const areNamesUnique = new Set(names).size === names.length;
  const tracked: { part: string; text: ClipText }[] = [];
  for (const [index, path] of videos.entries()) {
    const id = `${options.source}/${areNamesUnique ? names[index] : path}`;
    const text = {
      id,
      source: options.source,
      split: options.split ?? null,
      ...labelColumns(labels?.get(path), lexicon),
    };
    const part = await partOf(path, folder);
    if (existsSync(part)) tracked.push({ part, text });
  }
  if (tracked.length === 0)
    throw new InputError(`No video could be tracked, so ${options.output} was not written.`);

  async function* clips(): AsyncGenerator<Clip> {
    for (const { part, text } of tracked) yield { ...(deserialize(await readFile(part)) as Clip), ...text };
  }
  console.log(`${options.output}: ${await writeClipFile(options.output, clips())} clips`);
  // After a failure the parts stay, so that the same command tracks only what has been mended.
  if (tracked.length === videos.length) await rm(folder, { recursive: true });
}
