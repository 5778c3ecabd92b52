import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { withStudio } from '../../tools/studio/studio.ts';
import { expectTop, LANDSCAPE, launch, press, sceneOf, serveSite } from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';
import { posed } from '../support/hands.ts';

const inScratch = scratchFolder();
const [project, camera] = [inScratch('project'), inScratch('camera.mjpeg')];
const env = { ...process.env, NODE_ENV: 'production', PORT: '0' };
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: project, encoding: 'utf8', env });
const tool = (path: string) => resolve('node_modules', path);
const write = (name: string, content: string) => writeFileSync(inScratch('project', name), content);
const example = (language: string) =>
  new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync('docs/embedding.md', 'utf8'))![1]!;

async function browse(url: string) {
  const browser = await launch(camera);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

beforeAll(async () => {
  await withStudio(async (studio) => writeFileSync(camera, await studio.picture([sceneOf('y')], LANDSCAPE)));
  mkdirSync(project);
  write('package.json', '{"type": "module"}');
  // Packing would otherwise rebuild the site under the other tests.
  execFileSync('node', [tool('typescript/bin/tsc'), '-p', 'tsconfig.package.json']);
  const tarball = execFileSync(
    'npm',
    ['pack', '--ignore-scripts', '--silent', '--pack-destination', inScratch()],
    { encoding: 'utf8' },
  );
  run('npm', 'install', '--prefer-offline', '--no-audit', '--silent', inScratch(tarball.trim()));
});

describe('the package, installed in an empty folder', () => {
  it('serves the app on PORT, and recognises a photo', async () => {
    const server = spawn('node_modules/.bin/handshape', ['serve'], { cwd: project, env });
    onTestFinished(() => void server.kill());
    const [url] = /http\S+/.exec(String((await once(server.stdout, 'data'))[0]))!;
    expect(url).not.toContain(':4173');
    const page = await browse(url);
    await press(page, 'Start camera');
    await expectTop(page, 'y');
    expect(JSON.parse(run('npx', 'handshape', 'recognize', camera, '--json')).top[0].handshape).toBe('y');
  });

  it('runs the manual’s examples, in Node and built with Vite, and types them', async () => {
    const reading = `const landmarks = ${JSON.stringify([...posed('v')])};\n${example('js')}`;
    write('reading.js', reading);
    expect(run('node', 'reading.js')).toMatch(/^v not-yet Straighten your ring finger/);

    write(
      'typed.ts',
      `${reading}\nimport 'handshape/element';\ndocument.body.addEventListener('handshapeend', ({ detail }) => detail.endMs.toFixed());\n// @ts-expect-error\nreader.read({});`,
    );
    run(
      'node',
      tool('typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      'typed.ts',
    );

    write('index.html', `${example('html')}<script type="module" src="reading.js"></script>`);
    run('node', tool('vite/bin/vite.js'), 'build', '--base', './', '--logLevel', 'error');
    const site = await serveSite(inScratch('project', 'dist'));
    onTestFinished(() => site.stop());
    const page = await browse(site.url);
    await expect
      .poll(async () => (await page.consoleMessages()).map((message) => message.text()).join())
      .toContain('v not-yet');
    await press(page, 'Start');
    await expect.poll(() => page.locator('output').textContent()).toBe('y');
    await page.locator('handshape-camera').evaluate((element: any) => element.stop());
    expect(await page.locator('output').textContent()).toBe('');
  });
});
