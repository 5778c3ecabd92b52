import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE_FOLDER } from '../src/cli/site.ts';
import { sum } from '../src/hand/statistics.ts';
import { isOptional } from '../src/offline/optional-files.ts';

const built = (name: string): Buffer => readFileSync(join(SITE_FOLDER, name));
const gzipBytes = (names: string[]): number =>
  sum([...new Set(names)].map((name) => gzipSync(built(name)).length));
const matches = (name: string, pattern: RegExp): string[] =>
  [...built(name).toString().matchAll(pattern)].map(([, url]) => url!);

/** Of the production build, at gzip's default level. */
export function downloadSizes(): { firstPaintGzipBytes: number; offlineGzipBytes: number } {
  const cached = matches('service-worker.js', /"url":"(.+?)"/g).filter((url) => !isOptional(url));
  return {
    firstPaintGzipBytes: gzipBytes(matches('index.html', /"\.\/(assets\/.+?\.(?:js|css))"/g)),
    offlineGzipBytes: gzipBytes([...cached, 'service-worker.js']),
  };
}
