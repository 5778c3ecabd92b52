// The stored takes as a whole: their lexicon, and their way in and out as clips.
import { readLexicon } from '../../formats/asl-lex.ts';
import type { Clip } from '../../formats/clip.ts';
import { clipsParquet, readClipsBlob } from '../../formats/clips-parquet.ts';
import { InputError } from '../../formats/input-error.ts';
import { bytesOf } from '../../offline/download.ts';
import { RemoteLookup } from '../../pipeline/remote-lookup.ts';
import {
  addTakes,
  loadEntries,
  loadLexicon,
  loadTake,
  saveLexicon,
  type SignLabel,
  type Take,
  type TakeEntry,
} from '../../storage/recordings.ts';
import { SignIndex, type Choice } from './sign-index.ts';

/** ASL-LEX 2.0's table has 3 MB. */
const MOST_LEXICON_MEGABYTES = 50;
/** About 15,000 signs. */
const MOST_CLIPS_MEGABYTES = 200;

const NO_LABEL: SignLabel = { gloss: null, asllex_code: null, handshape: null, label_basis: null };

export const labels = {
  lexicon: ({ gloss, code, handshape }: Choice): SignLabel => ({
    gloss,
    asllex_code: code,
    handshape,
    label_basis: 'lexicon',
  }),
  freeText: (gloss: string): SignLabel => ({ ...NO_LABEL, gloss, label_basis: 'free-text' }),
  uncertain: { ...NO_LABEL, label_basis: 'uncertain' },
};

export const labelWords = ({ label }: TakeEntry): string =>
  label ? (label.gloss ?? label.handshape ?? 'Uncertain') : 'Not labelled';

function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * 1e6) throw new InputError(`${file.name}: the limit is ${megabytes} MB`);
}

let index: Promise<SignIndex> | undefined;

export function signIndex(): Promise<SignIndex> {
  index ??= Promise.all([RemoteLookup.shared(), loadLexicon()]).then(
    ([{ manifest }, bytes]) => new SignIndex(manifest.glosses, bytes && readLexicon(bytes, 'signdata.csv')),
  );
  index.catch(() => (index = undefined));
  return index;
}

/** Returns how many signs it has. */
export async function openLexicon(file: File): Promise<number> {
  checkSize(file, MOST_LEXICON_MEGABYTES);
  const bytes = await bytesOf(file);
  const { entries } = readLexicon(bytes, file.name);
  await saveLexicon(bytes);
  index = undefined;
  return entries.length;
}

/** A take that nobody has labelled goes out as its prompt. */
export async function exportTakes(): Promise<ArrayBuffer> {
  // Takes must get out even when the sign model cannot be downloaded.
  const signs = await signIndex().catch(() => undefined);
  const byPrompt = (prompt: string): SignLabel => {
    const choice = signs?.exactly(prompt);
    return prompt
      ? { ...(choice ? labels.lexicon(choice) : labels.freeText(prompt)), label_basis: 'prompt' }
      : NO_LABEL;
  };
  async function* clips(): AsyncGenerator<Clip> {
    for (const { id, label, prompt } of await loadEntries())
      yield { ...(await loadTake(id))!.clip, ...(label ?? byPrompt(prompt)) };
  }
  return clipsParquet(clips());
}

/** Adds the clips that are not here yet. A second labeller takes them without their labels. */
export async function importTakes(
  file: File,
  keepsLabels: boolean,
): Promise<{ added: number; known: number }> {
  checkSize(file, MOST_CLIPS_MEGABYTES);
  const ids = new Set((await loadEntries()).map(({ id }) => id));
  const takes: Take[] = [];
  const startMs = Date.now();
  let known = 0;
  for await (const clip of readClipsBlob(file)) {
    const { id, signer, gloss, asllex_code, handshape, label_basis } = clip;
    const isPrompt = label_basis === 'prompt';
    const label =
      keepsLabels && !isPrompt && (gloss ?? handshape ?? label_basis)
        ? { gloss, asllex_code, handshape, label_basis }
        : null;
    const entry = {
      id,
      at: startMs + takes.length / 1000,
      prompt: keepsLabels && isPrompt ? (gloss ?? '') : '',
      signer: signer ?? '',
      label,
    };
    if (ids.has(id)) known++;
    else takes.push({ entry, clip });
    ids.add(id);
  }
  await addTakes(takes);
  return { added: takes.length, known };
}

export async function readLabelled(file: File): Promise<Clip[]> {
  checkSize(file, MOST_CLIPS_MEGABYTES);
  const clips = [];
  for await (const clip of readClipsBlob(file)) clips.push({ ...clip, left: null, right: null, pose: null });
  return clips;
}
