import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { InputError } from '../formats/input-error.ts';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The tracker needs WebGL even on the CPU, and a machine without a GPU has it only in software. */
export const BROWSER_ARGS = ['--enable-unsafe-swiftshader'];

export function installedBrowser(): string | undefined {
  const chosen = process.env['CHROME_PATH'];
  if (chosen && !existsSync(chosen))
    throw new InputError(`CHROME_PATH names ${chosen}, which does not exist.`);
  const onPath = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}
