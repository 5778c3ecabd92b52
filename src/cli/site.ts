import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE_FOLDER = join(ROOT, 'dist');

const SOURCE_FILES = ['index.html', 'package-lock.json', 'vite.config.ts'];
const SOURCE_FOLDERS = ['src', 'models', 'public', 'tools/build'];

const changedAt = (path: string): number =>
  statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function buildIfStale(): Promise<void> {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  // The service worker is written last, so a build that was cut short does not count.
  const builtAt = changedAt('dist/service-worker.js');
  if ([...SOURCE_FILES, ...nested].every((path) => changedAt(path) < builtAt)) return;

  console.error('Building the app...');
  const { build } = await import('vite');
  // A test runner's or a shell's NODE_ENV would otherwise make this a development build.
  process.env['NODE_ENV'] = 'production';
  await build({ root: ROOT, logLevel: 'warn' });
}
