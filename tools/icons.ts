// Draws the app's icons from public/hand.svg: npm run icons
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { launchOptions } from './browser.ts';

const inPublic = (name: string): string => fileURLToPath(new URL(`../public/${name}`, import.meta.url));
const hand = await readFile(inPublic('hand.svg'), 'utf8');

/** `margin` and `radius` are percentages of the icon's width. */
const icon = (margin: number, radius: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" rx="${radius}" fill="#0d2b2a"/>` +
  `<g transform="translate(${margin} ${margin}) scale(${(100 - 2 * margin) / 100})">${hand}</g></svg>\n`;

// Android crops a maskable icon to as little as a circle of 80%, and iOS rounds the corners itself.
const PNGS = [
  ['icon-192.png', 192, icon(13, 22)],
  ['icon-512.png', 512, icon(13, 22)],
  ['icon-maskable-512.png', 512, icon(22, 0)],
  ['apple-touch-icon.png', 180, icon(15, 0)],
] as const;

await writeFile(inPublic('icon.svg'), icon(13, 22));
const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of PNGS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: inPublic(name), omitBackground: true });
}
await browser.close();
