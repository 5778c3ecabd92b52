import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';
import { MODEL_NAMES } from '../recognizer/choices.ts';
import { ManifestSchema } from '../recognizer/manifest.ts';
import { createRecognizer, type Recognizer } from '../recognizer/recognizer.ts';
import { openSession } from '../recognizer/session.ts';

export const MODELS_FOLDER = fileURLToPath(new URL('../../models', import.meta.url));

/** `model` is the name of a shipped model, or a folder that training wrote. */
export async function loadRecognizer(model: string): Promise<Recognizer> {
  const folder = MODEL_NAMES.some((name) => name === model) ? join(MODELS_FOLDER, model) : model;
  try {
    const manifest = v.parse(
      ManifestSchema,
      JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')),
    );
    return createRecognizer(manifest, await openSession(await readFile(join(folder, 'model.onnx')), 'wasm'));
  } catch (cause) {
    throw new InputError(
      `"${model}" is not ${MODEL_NAMES.join(', ')} or a folder with a usable model (${(cause as Error).message})`,
      { cause },
    );
  }
}
