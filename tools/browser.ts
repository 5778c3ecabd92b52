import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';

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

function installedBrowser(): string | undefined {
  const chosen = process.env['CHROME_PATH'];
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  const onPath = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

const succeeds = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0;

function installBrowser(): void {
  const isDownloaded = succeeds('npx', 'playwright-core', 'install', '--no-shell', 'chromium');
  // Only root can add system packages: the download's libraries, or else Debian's own browser.
  if (process.getuid?.() !== 0) return;
  if (isDownloaded) succeeds('npx', 'playwright-core', 'install-deps', 'chromium');
  else if (succeeds('apt-get', 'update'))
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
}

/** Finds Chrome or Chromium, and installs one if there is none. */
export function browserPath(): string {
  if (!installedBrowser()) installBrowser();
  const path = installedBrowser();
  if (!path)
    throw new Error('No Chrome or Chromium was found or could be installed. Set CHROME_PATH to one.');
  return path;
}

export function launchOptions(...args: string[]): LaunchOptions {
  // The tracker needs WebGL even on the CPU, and a machine without a GPU has it only in software.
  return { executablePath: browserPath(), args: ['--enable-unsafe-swiftshader', ...args] };
}
