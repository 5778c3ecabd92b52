import { serveSite } from './site.ts';

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  console.log(`Handshape is at ${(await serveSite(port, host)).url}`);
}
