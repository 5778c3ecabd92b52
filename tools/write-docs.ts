// Writes docs/handshapes.md and its chart from the inventory: npm run docs
import { writeFile } from 'node:fs/promises';
import { HANDSHAPE_IDS } from '../src/inventory/handshapes.ts';
import { REFERENCES } from '../src/inventory/references.ts';
import { handshapesPage } from './handshapes-page.ts';
import { withStudio } from './studio/studio.ts';

const FRONT_AND_SIDE = [5, 75];
const PICTURE = { width: 130, height: 170 };
const SHAPES_IN_A_ROW = 6;

const inDocs = (path: string): URL => new URL(`../docs/${path}`, import.meta.url);

await writeFile(inDocs('handshapes.md'), handshapesPage());
await withStudio(async (studio) => {
  const cells: string[] = [];
  for (const id of HANDSHAPE_IDS) {
    let pictures = '';
    for (const yaw of FRONT_AND_SIDE) {
      const scene = { pose: REFERENCES[id].pose, view: { yaw, pitch: 0, roll: 0 }, fieldOfView: 180 };
      pictures += `<img src="data:image/png;base64,${(await studio.picture([scene], PICTURE, 'png')).toString('base64')}">`;
    }
    cells.push(`<div>${pictures}<br>${id}</div>`);
  }
  const style = `margin: 0; display: grid; grid-template-columns: repeat(${SHAPES_IN_A_ROW}, 1fr); row-gap: 12px;
    font: bold 17px sans-serif; text-align: center; background: #faf7f2`;
  await studio.page.setViewportSize({
    width: SHAPES_IN_A_ROW * (2 * PICTURE.width + 10),
    height: PICTURE.height,
  });
  await studio.page.setContent(`<body style="${style}">${cells.join('')}`);
  const devTools = await studio.page.context().newCDPSession(studio.page);
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: 'webp',
    captureBeyondViewport: true,
  });
  await writeFile(inDocs('images/handshapes.webp'), data, 'base64');
});
