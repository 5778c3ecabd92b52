import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';
import { MODEL_NAMES } from '../recognizer/choices.ts';
import { ManifestSchema } from '../recognizer/manifest.ts';
import { createRecognizer, type Recognizer } from '../recognizer/recognizer.ts';
import { openSession, type Session } from '../recognizer/session.ts';
import { SignManifestSchema, SignModel } from '../recognizer/sign-model.ts';

export const MODELS_FOLDER = fileURLToPath(new URL('../../models', import.meta.url));
export const SHIPPED_MODELS = [...MODEL_NAMES, 'signs'] as const;

/** `model` is the name of a shipped model, or a folder that training wrote. */
const pathIn = (model: string, file: string): string =>
  join(SHIPPED_MODELS.some((name) => name === model) ? join(MODELS_FOLDER, model) : model, file);

const readManifest = async (model: string): Promise<unknown> =>
  JSON.parse(await readFile(pathIn(model, 'manifest.json'), 'utf8'));

async function load<Schema extends v.GenericSchema>(
  model: string,
  schema: Schema,
  wanted: string,
): Promise<[v.InferOutput<Schema>, Session]> {
  try {
    return [
      v.parse(schema, await readManifest(model)),
      await openSession(await readFile(pathIn(model, 'model.onnx')), 'wasm'),
    ];
  } catch (cause) {
    throw new InputError(`"${model}" is not ${wanted} (${(cause as Error).message})`, { cause });
  }
}

export const loadRecognizer = async (model: string): Promise<Recognizer> =>
  createRecognizer(
    ...(await load(model, ManifestSchema, `${MODEL_NAMES.join(', ')} or a folder with a usable model`)),
  );

export const loadSignModel = async (model: string): Promise<SignModel> =>
  new SignModel(...(await load(model, SignManifestSchema, 'signs or a folder with a usable sign model')));

export const isSignModel = async (model: string): Promise<boolean> =>
  v.is(v.object({ glosses: v.array(v.unknown()) }), await readManifest(model).catch(() => undefined));
