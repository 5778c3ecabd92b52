import { mkdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { asyncBufferFromFile, type AsyncBuffer } from 'hyparquet';
import { fileWriter } from 'hyparquet-writer';
import { readLexicon, type Lexicon } from '../formats/asl-lex.ts';
import type { Clip } from '../formats/clip.ts';
import { readClips, writeClips } from '../formats/clips-parquet.ts';
import { InputError } from '../formats/input-error.ts';
import { isLabel, type Label } from '../inventory/labels.ts';

export async function openFile(path: string): Promise<AsyncBuffer> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError(`${path}: no such file`);
  if (stats.size === 0 && stats.isFile()) throw new InputError(`${path}: the file is empty`);
  if (stats.isDirectory()) throw new InputError(`${path}: is a folder, not a file`);
  return asyncBufferFromFile(path);
}

/** Every clip of every file, in order, with its place for error messages. */
export async function* readClipFiles(
  paths: readonly string[],
): AsyncGenerator<{ clip: Clip; path: string; place: string }> {
  // A mistyped last path is reported before the first file's work, not after it.
  for (const path of paths) await openFile(path);
  for (const path of paths) {
    let row = 0;
    for await (const clip of readClips(await openFile(path), path))
      yield { clip, path, place: `${path}, row ${++row}` };
  }
}

/** Replaces `path` only once every clip is written, so that a failure loses nothing. */
export async function writeClipFile(
  path: string,
  clips: AsyncIterable<Clip> | Iterable<Clip>,
): Promise<number> {
  const partial = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true });
  try {
    const count = await writeClips(fileWriter(partial), clips);
    await rename(partial, path);
    return count;
  } finally {
    await rm(partial, { force: true });
  }
}

export async function readLexiconFile(path: string): Promise<Lexicon> {
  await openFile(path);
  return readLexicon(await readFile(path), path);
}

/** Undefined for an unlabelled clip. */
export function labelOf({ handshape }: Clip, place: string): Label | undefined {
  const label = handshape?.trim().toLowerCase();
  if (!label) return undefined;
  if (isLabel(label)) return label;
  throw new InputError(`${place}: "${handshape}" is not a known handshape; docs/handshapes.md lists them`);
}
