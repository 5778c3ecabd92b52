import pidusage from 'pidusage';
import type { Browser } from 'playwright-core';
import type { Meter } from '../src/benchmark/race.ts';
import { sum } from '../src/hand/statistics.ts';

/** The CPU time and resident memory of all the browser's processes together. */
export async function meterOf(browser: Browser): Promise<Meter> {
  const session = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const usage = Object.values(await pidusage(processInfo.map(({ id }) => id)));
    return {
      cpuMs: 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime)),
      memoryMb: sum(usage.map((process) => process?.memory ?? 0)) / 1e6,
    };
  };
}
