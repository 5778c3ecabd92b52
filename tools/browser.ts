import { spawnSync } from 'node:child_process';
import type { LaunchOptions } from 'playwright-core';
import { BROWSER_ARGS, installedBrowser } from '../src/cli/browser.ts';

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
  return { executablePath: browserPath(), args: [...BROWSER_ARGS, ...args] };
}
