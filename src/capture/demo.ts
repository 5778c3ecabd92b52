import { drawHand } from '../avatar/avatar.ts';
import { blendPoses } from '../avatar/blend.ts';
import type { Scene } from '../avatar/scene.ts';
import { SKIN_TONES } from '../avatar/skin.ts';
import type { HandshapeId } from '../inventory/handshapes.ts';
import { REFERENCES } from '../inventory/references.ts';
import type { Source } from './source.ts';

const SHAPES: HandshapeId[] = ['5', 'ily', 'l', 'v', 'w', 'f', 'open_b', 'y', '1', '3'];
const MS_PER_SHAPE = 2400;
const MS_TO_CHANGE = 450;
const MS_BETWEEN_FRAMES = 30;

export function demoScene(timeMs: number): Scene {
  const turn = Math.floor(timeMs / MS_PER_SHAPE);
  const [from, to] = [turn, turn + 1].map((index) => REFERENCES[SHAPES[index % SHAPES.length]!].pose);
  return {
    pose: blendPoses(from!, to!, Math.max(0, 1 - (MS_PER_SHAPE - (timeMs % MS_PER_SHAPE)) / MS_TO_CHANGE)),
    view: { yaw: 8 + 14 * Math.sin(timeMs / 1700), pitch: 0, roll: 4 * Math.sin(timeMs / 2300) },
    fieldOfView: 290,
    skin: SKIN_TONES[2],
    background: '#2b4a4c',
  };
}

/** A rendered hand as a video stream. The app is told nothing about it but its pixels. */
export async function openDemo(): Promise<Source> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
  await drawHand(demoScene(0), canvas);
  const stream = canvas.captureStream();
  const track = stream.getVideoTracks()[0]!;
  const startMs = performance.now();
  const drawNext = async (): Promise<void> => {
    await drawHand(demoScene(performance.now() - startMs), canvas);
    if (track.readyState === 'live') setTimeout(() => void drawNext(), MS_BETWEEN_FRAMES);
  };
  void drawNext();
  return { stream, mirrored: true, close: () => track.stop() };
}
