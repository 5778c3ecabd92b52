import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { googleNetwork, HAND_NETWORKS, POSE_NETWORKS, type NetworkName } from './google-networks.ts';
import { withMetadata, type Metadata } from './tflite-metadata.ts';

const CACHE = fileURLToPath(new URL('../../.cache', import.meta.url));
export const QUANTISED_FOLDER = fileURLToPath(new URL('../../models/tracker', import.meta.url));

const METADATA: Record<NetworkName, Metadata> = {
  'hand_detector.tflite': { mean: 0, deviation: 255, outputs: 2 },
  'hand_landmarks_detector.tflite': { mean: 0, deviation: 255, outputs: 4 },
  'pose_detector.tflite': { mean: 127.5, deviation: 127.5, outputs: 2 },
  'pose_landmarks_detector.tflite': { mean: 0, deviation: 255, outputs: 5 },
};

function assemble(names: readonly NetworkName[], read: (name: NetworkName) => Uint8Array): Uint8Array {
  const entries = names.map((name) => [name, withMetadata(read(name), METADATA[name])] as const);
  // A fixed date keeps the file's hash, and so users' caches, valid from one build to the next.
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: '2023-01-01T12:00' });
}

const TASKS = {
  'hands.task': () => assemble(HAND_NETWORKS, (name) => readFileSync(join(QUANTISED_FOLDER, name))),
  'stock-hands.task': () => assemble(HAND_NETWORKS, googleNetwork),
  'pose.task': () => assemble(POSE_NETWORKS, googleNetwork),
};

/** Assembles MediaPipe's task files. Import one by its name, as in `hands.task?sized`. */
export function trackerModel(): Plugin {
  return {
    name: 'tracker-model',
    config() {
      mkdirSync(CACHE, { recursive: true });
      for (const [name, task] of Object.entries(TASKS)) {
        const partial = join(CACHE, `${name}.${process.pid}`);
        writeFileSync(partial, task());
        renameSync(partial, join(CACHE, name));
      }
      return { resolve: { alias: [{ find: /^(?=[\w-]+\.task\b)/, replacement: `${CACHE}/` }] } };
    },
  };
}
