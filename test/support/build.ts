import { buildIfStale } from '../../src/cli/site.ts';
import { browserPath } from '../../tools/browser.ts';

export default async function setUp() {
  browserPath();
  await buildIfStale();
}
