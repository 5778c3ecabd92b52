import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { idealLandmarks, type Scene } from '../../src/avatar/scene.ts';
import { writeClipFile } from '../../src/cli/clip-files.ts';
import { parseClip, type Clip } from '../../src/formats/clip.ts';
import { joint, JOINT_COUNT } from '../../src/hand/landmarks.ts';
import { Random } from '../../src/hand/random.ts';
import { mean } from '../../src/hand/statistics.ts';
import { withStudio } from '../studio/studio.ts';
import { randomHand } from './random-hands.ts';

/** Each file is written whole, so an interrupted run goes on from the last one. */
const HANDS_PER_FILE = 1000;
const PICTURE = { width: 288, height: 288 };

/** Past this mean error, in picture widths, the tracker has not seen a hand so much as made one up. */
const LOST = 0.075;

export interface Order {
  /** `posed` hands have the skeleton's own landmarks; `rendered` ones have the real tracker's. */
  source: 'posed' | 'rendered';
  split: 'train' | 'val';
  files: number;
}

type Hands = { left: number[] } | { right: number[] } | undefined;

function pictureError(found: number[], ideal: Float32Array): number {
  const errors = Array.from({ length: JOINT_COUNT }, (_, index) => {
    const [x, y] = joint(ideal, index);
    return Math.hypot(found[index * 3]! - x, found[index * 3 + 1]! - y);
  });
  return mean(errors);
}

async function tracked(scenes: Scene[]): Promise<Hands[]> {
  const sightings = await withStudio((studio) => studio.track(scenes, PICTURE));
  return sightings.map((sighting, index) => {
    if (!sighting || pictureError(sighting.landmarks, idealLandmarks(scenes[index]!)) > LOST) return undefined;
    // The side is the tracker's guess, as it would be for a real hand.
    return sighting.rightness < 0.5 ? { left: sighting.landmarks } : { right: sighting.landmarks };
  });
}

async function generate({ source, split }: Order, part: number): Promise<Clip[]> {
  const random = new Random(4 * part + (source === 'posed' ? 0 : 2) + (split === 'train' ? 0 : 1));
  const hands = Array.from({ length: HANDS_PER_FILE }, () => randomHand(split, random));
  const scenes = hands.map(({ scene }) => scene);
  const found = source === 'rendered' ? await tracked(scenes) : scenes.map((scene) => ({ right: [...idealLandmarks(scene)] }));
  return hands.flatMap(({ label }, index) => {
    const id = `${source}/${split}-${part}-${index}`;
    const row = { id, source, split, signer: source, handshape: label, label_basis: 'model-labelled', aspect: 1, frames: 1 };
    return found[index] ? parseClip({ ...row, ...found[index] }, id) : [];
  });
}

/** Returns the files' paths, and makes those that are missing. */
export async function syntheticClipFiles(order: Order, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (let part = 0; part < order.files; part++) {
    const path = join(folder, `${order.source}-${order.split}-${part}.parquet`);
    paths.push(path);
    if (existsSync(path)) continue;
    const count = await writeClipFile(path, await generate(order, part));
    console.error(`${order.source} ${order.split} hands: file ${part + 1} of ${order.files}, ${count} kept`);
  }
  return paths;
}
