// The browser's half of the studio: renders the rigged hand, and shows it to the real tracker.
import { HandRenderer, type Size } from '../../src/avatar/renderer.ts';
import type { Scene } from '../../src/avatar/scene.ts';
import { downloadTask } from '../../src/tracker/files.ts';
import { Lane } from '../../src/tracker/lane.ts';

const renderer = await HandRenderer.create();
const lane = new Lane(await downloadTask());

/** A data URL of the scenes, each drawn over the one before. */
export function picture(scenes: Scene[], size: Size, type: string): string {
  const canvas = Object.assign(document.createElement('canvas'), size);
  for (const scene of scenes) canvas.getContext('2d')!.drawImage(renderer.render(scene, size), 0, 0);
  return canvas.toDataURL(type, 0.9);
}

export type Tracked = { landmarks: number[]; rightness: number } | null;

export async function track(scenes: Scene[], size: Size): Promise<Tracked[]> {
  const results: Tracked[] = [];
  for (const scene of scenes) {
    await lane.forget();
    const sighting = await lane.find(renderer.render(scene, size));
    results.push(
      typeof sighting === 'object' ? { ...sighting, landmarks: Array.from(sighting.landmarks) } : null,
    );
  }
  return results;
}
