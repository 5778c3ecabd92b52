import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { withMetadata } from './tflite-metadata.ts';

const TASK_PATH = fileURLToPath(new URL('../../.cache/hand-landmarker.task', import.meta.url));

// The lite palm detector finds more hands than the full one. The lite landmark network is not used:
// it is 7 px off, and the training data came from the full one.
const NETWORKS = {
  'hand_detector.tflite': {
    file: 'hands_solution_packed_assets.data',
    bytes: [2_341_291, 4_326_731],
    sha256: 'e9a4aaddf90dda56a87235303cf00e4c2d3fb28725f68fd88772997dac905c18',
    outputs: 2,
  },
  'hand_landmarks_detector.tflite': {
    file: 'hand_landmark_full.tflite',
    bytes: [0, 5_478_688],
    sha256: '8c026882c9ec059ce0f8e75266bee5a9a23c341a40e0000df755374d3d1b9b68',
    outputs: 4,
  },
};

function assembleTask(): Uint8Array {
  const { resolve } = createRequire(import.meta.url);
  const entries = Object.entries(NETWORKS).map(([name, { file, bytes, sha256, outputs }]) => {
    const network = readFileSync(resolve(`@mediapipe/hands/${file}`)).subarray(...bytes);
    if (createHash('sha256').update(network).digest('hex') !== sha256) {
      throw new Error(`${file} in @mediapipe/hands is not the expected network. Run npm ci.`);
    }
    return [name, withMetadata(network, outputs)] as const;
  });
  // A fixed date keeps the file's hash, and so users' caches, valid from one build to the next.
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: '2023-01-01T12:00' });
}

/**
 * tasks-vision ships no model, so this assembles one from Google's older package, and `npm ci` stays
 * the only download. Import it as `hand-landmarker.task?url`.
 */
export function trackerModel(): Plugin {
  return {
    name: 'tracker-model',
    config() {
      const partial = `${TASK_PATH}.${process.pid}`;
      mkdirSync(dirname(TASK_PATH), { recursive: true });
      writeFileSync(partial, assembleTask());
      renameSync(partial, TASK_PATH);
      return { resolve: { alias: [{ find: /^hand-landmarker\.task/, replacement: TASK_PATH }] } };
    },
  };
}
