import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../tools/data-folder.ts';

/** Tests on real hands run when the data is there. `.ci/run` refuses to start without it. */
export const hasData = existsSync(DATA_FOLDER);

export const dataPath = (...parts: string[]) => join(DATA_FOLDER, ...parts);
