import { idealLandmarks } from '../../src/avatar/scene.ts';
import { parseClip } from '../../src/formats/clip.ts';
import type { Frame } from '../../src/hand/frame.ts';
import type { Landmarks } from '../../src/hand/landmarks.ts';
import type { HandshapeId } from '../../src/inventory/handshapes.ts';
import type { View } from '../../src/inventory/pose.ts';
import { REFERENCES } from '../../src/inventory/references.ts';

export const FRONT: View = { yaw: 15, pitch: 0, roll: 0 };

/** A right hand in a square picture, where image and aspect-corrected coordinates are the same. */
export const posed = (id: HandshapeId, view = FRONT) =>
  idealLandmarks({ pose: REFERENCES[id].pose, view }) as Landmarks;

export const moved = (hand: Landmarks, x: number, y: number, scale = 1) =>
  hand.map((value, index) => value * scale + [x, y, 0][index % 3]!) as Landmarks;

export const video = (
  durationMs: number,
  handsAt: (timeMs: number) => Omit<Frame, 'timeMs'>,
  fps = 30,
): Frame[] =>
  Array.from({ length: Math.round((durationMs * fps) / 1000) }, (_, index) => {
    const timeMs = (index * 1000) / fps;
    return { timeMs, ...handsAt(timeMs) };
  });

export const clipOf = (id: string, hands: Landmarks[], columns: object = {}) =>
  parseClip(
    { id, aspect: 1, frames: hands.length, right: hands.flatMap((hand) => [...hand]), ...columns },
    id,
  );
