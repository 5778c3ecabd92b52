import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../formats/input-error.ts';
import { buildIfStale, SITE_FOLDER } from './site.ts';

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  await buildIfStale();
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const server = createServer(sirv(SITE_FOLDER, { dev: true, etag: true })).listen(port, host);
  await once(server, 'listening').catch((cause: Error) => {
    throw new InputError(
      `Cannot listen on port ${port} (${cause.message}). Choose another with --port or PORT.`,
      { cause },
    );
  });
  console.log(`Handshape is at http://localhost:${(server.address() as AddressInfo).port}/`);
}
