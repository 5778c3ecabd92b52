// Renders the test videos and the GPU check's picture: npm run fixtures. It needs ffmpeg and heif-enc.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scene } from '../src/avatar/scene.ts';
import { REFERENCES } from '../src/inventory/references.ts';
import { withStudio } from './studio/studio.ts';

const FOLDER = 'test/fixtures';
const scratch = mkdtempSync(join(tmpdir(), 'handshape-'));
const scene = (id: 'v' | 'y' | '5'): Scene[] => [
  { pose: REFERENCES[id].pose, view: { yaw: 10, pitch: 0, roll: 0 }, background: '#c9d3d6' },
];

await withStudio(async (studio) => {
  writeFileSync(
    'src/tracker/check-hand.webp',
    await studio.picture(scene('5'), { width: 640, height: 480 }, 'webp'),
  );
  // Each video is a V until 0.8 s, and then a Y until 1.6 s.
  for (const [index, id] of (['v', 'y'] as const).entries())
    writeFileSync(
      join(scratch, `${index}.png`),
      await studio.picture(scene(id), { width: 240, height: 320 }, 'png'),
    );
});

const ffmpeg = (options: string, output: string): Buffer =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...options.split(' '), output]);
const shapes = `-framerate 1.25 -i ${join(scratch, '%d.png')} -pix_fmt yuv420p -vf fps=10`;
mkdirSync(FOLDER, { recursive: true });
ffmpeg(`${shapes} -c:v libx264 -g 4 -movflags faststart`, join(FOLDER, 'plain.mp4'));
ffmpeg(`${shapes},transpose=clock -c:v libx264`, join(scratch, 'sideways.mp4'));
ffmpeg(`-i ${join(scratch, 'sideways.mp4')} -c copy -metadata:s:v rotate=90`, join(FOLDER, 'rotated.mov'));
ffmpeg(
  `${shapes},fps=20,select='gte(n,16)+not(mod(n,4))' -fps_mode vfr -c:v libvpx-vp9 -live 1`,
  join(FOLDER, 'variable-rate-no-duration.webm'),
);
ffmpeg(`${shapes} -frames:v 1 -c:v mpeg4`, join(FOLDER, 'unknown-codec.mp4'));
execFileSync('heif-enc', ['-o', join(FOLDER, 'v.heic'), join(scratch, '0.png')]);
rmSync(scratch, { recursive: true });
