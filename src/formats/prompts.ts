import { InputError } from './input-error.ts';
import { readFirstOf } from './table.ts';

export const MOST_PROMPTS = 20_000;
const MOST_MEGABYTES = 20;
const HEADINGS = ['prompt', 'prompts', 'gloss', 'sign', 'word', 'EntryID'];

function checked(prompts: string[], name: string): string[] {
  if (prompts.length === 0) throw new InputError(`${name}: there are no prompts`);
  if (prompts.length > MOST_PROMPTS) throw new InputError(`${name}: the limit is ${MOST_PROMPTS} prompts`);
  return prompts;
}

/** One on each line. */
export const typedPrompts = (text: string): string[] =>
  checked(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
    'The list',
  );

/** A table's column of prompts, or a plain list. */
export async function readPrompts(file: File): Promise<string[]> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new InputError(`${file.name}: the limit is ${MOST_MEGABYTES} MB`);
  return checked(
    readFirstOf(new Uint8Array(await file.arrayBuffer()), file.name, HEADINGS).filter(Boolean),
    file.name,
  );
}
