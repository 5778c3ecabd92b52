import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { InputError } from '../formats/input-error.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE_FOLDER = join(ROOT, 'dist');

const SOURCE_FILES = ['index.html', 'headless.html', 'package-lock.json', 'vite.config.ts'];
const SOURCE_FOLDERS = ['src', 'models', 'public', 'tools/build'];

const changedAt = (path: string): number =>
  statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function buildIfStale(): Promise<void> {
  // The package comes built, and without its sources.
  if (!existsSync(join(ROOT, 'src'))) return;
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  // The service worker is written last, so a build that was cut short does not count.
  const builtAt = changedAt('dist/service-worker.js');
  if ([...SOURCE_FILES, ...nested].every((path) => changedAt(path) < builtAt)) return;

  console.error('Building the app...');
  // In a process of its own, so that its log stays out of a command's output. A test runner's or a shell's
  // NODE_ENV would otherwise make it a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: ROOT, env });
}

export async function serveSite(port: number, host: string): Promise<{ url: string; server: Server }> {
  await buildIfStale();
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const server = createServer(sirv(SITE_FOLDER, { dev: true, etag: true })).listen(port, host);
  await once(server, 'listening').catch((cause: Error) => {
    throw new InputError(
      `Cannot listen on port ${port} (${cause.message}). Choose another with --port or PORT.`,
      { cause },
    );
  });
  return { url: `http://localhost:${(server.address() as AddressInfo).port}/`, server };
}
