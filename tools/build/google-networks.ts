import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface Packaged {
  file: string;
  bytes?: [start: number, end: number];
  sha256: string;
}

// The lite palm detector finds more hands than the full one. The lite hand landmark network is not used:
// it is 7 px off, and the training data came from the full one.
const NETWORKS = {
  'hand_detector.tflite': {
    file: '@mediapipe/hands/hands_solution_packed_assets.data',
    bytes: [2_341_291, 4_326_731],
    sha256: 'e9a4aaddf90dda56a87235303cf00e4c2d3fb28725f68fd88772997dac905c18',
  },
  'hand_landmarks_detector.tflite': {
    file: '@mediapipe/hands/hand_landmark_full.tflite',
    sha256: '8c026882c9ec059ce0f8e75266bee5a9a23c341a40e0000df755374d3d1b9b68',
  },
  'pose_detector.tflite': {
    file: '@mediapipe/pose/pose_solution_packed_assets.data',
    sha256: 'a63c614bef30d35947f13be361820b1e4e3bec9cfeebf4d11216a18373108e85',
  },
  'pose_landmarks_detector.tflite': {
    file: '@mediapipe/pose/pose_landmark_lite.tflite',
    sha256: 'f17bfbecadb61c3be1baa8b8d851cc6619c870a87167b32848ad20db306b9d61',
  },
} satisfies Record<string, Packaged>;

/** Each network's name inside a MediaPipe task. */
export type NetworkName = keyof typeof NETWORKS;

export const HAND_NETWORKS = ['hand_detector.tflite', 'hand_landmarks_detector.tflite'] as const;
export const POSE_NETWORKS = ['pose_detector.tflite', 'pose_landmarks_detector.tflite'] as const;

/** tasks-vision ships no model. Google's older packages hold the networks, so `npm ci` stays the only download. */
export function googleNetwork(name: NetworkName): Uint8Array {
  const { file, bytes, sha256 }: Packaged = NETWORKS[name];
  const network = readFileSync(createRequire(import.meta.url).resolve(file)).subarray(...(bytes ?? []));
  if (createHash('sha256').update(network).digest('hex') !== sha256)
    throw new Error(`${file} is not the expected network. Run npm ci.`);
  return network;
}
