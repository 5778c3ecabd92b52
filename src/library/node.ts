import { loadRecognizer } from '../cli/model-files.ts';
import { readerFor, type HandshapeReader } from './reader.ts';

export * from './common.ts';

/** Loads the model. Make one reader, and keep it. */
export const createReader = async (): Promise<HandshapeReader> => readerFor(await loadRecognizer('default'));
