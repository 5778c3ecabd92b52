import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const SUFFIX = '?sized';

/**
 * `import file from './x?sized'` gives its URL, length and hash. A compressing host hides the length,
 * and without it there is no true progress bar and no way to notice a download that was cut short.
 */
export function sizedAssets(): Plugin {
  return {
    name: 'sized-assets',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const path = id.slice(0, -SUFFIX.length);
      const content = readFileSync(path);
      const facts = { bytes: content.length, sha256: createHash('sha256').update(content).digest('base64') };
      return `import url from ${JSON.stringify(`${path}?url`)}; export default { url, ...${JSON.stringify(facts)} };`;
    },
  };
}
