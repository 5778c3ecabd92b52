import { statSync } from 'node:fs';
import type { Plugin } from 'vite';

const SUFFIX = '?sized';

/**
 * `import file from './x?sized'` gives its URL and its length. A compressing host hides the length,
 * and without it there is no true progress bar and no way to notice a download that was cut short.
 */
export function sizedAssets(): Plugin {
  return {
    name: 'sized-assets',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const path = id.slice(0, -SUFFIX.length);
      return `import url from ${JSON.stringify(`${path}?url`)}; export default { url, bytes: ${statSync(path).size} };`;
    },
  };
}
