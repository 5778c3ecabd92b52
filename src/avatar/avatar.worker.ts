import { expose, transfer } from 'comlink';
import type { Pose } from '../inventory/pose.ts';
import { findTarget } from '../inventory/targets.ts';
import { targetPose } from './form-pose.ts';
import { HandRenderer, type Size } from './renderer.ts';
import type { Scene } from './scene.ts';

/** A scene whose pose may be given as a target's id, which spares the page the code that works it out. */
export type Shot = Omit<Scene, 'pose'> & { pose: Pose | string };

let renderer: HandRenderer;

const render = ({ pose, ...scene }: Shot, size: Size): OffscreenCanvas =>
  renderer.render({ ...scene, pose: typeof pose === 'string' ? targetPose(findTarget(pose)!) : pose }, size);

const api = {
  async start(): Promise<void> {
    renderer = await HandRenderer.create();
  },

  bitmap(shot: Shot, size: Size): ImageBitmap {
    const bitmap = render(shot, size).transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },

  png: (shot: Shot, size: Size): Promise<Blob> => render(shot, size).convertToBlob(),
};

export type AvatarApi = typeof api;
expose(api);
