// What other signers and other cameras do to a clip. Evaluation measures with these, and training draws on them.
import { shoulders } from './body.ts';
import { SIDES, type Frame } from './frame.ts';
import { palmLength, position, type Landmarks } from './landmarks.ts';
import type { Random } from './random.ts';
import { median } from './statistics.ts';

/** Adds noise with a deviation of `palms` palm lengths to every coordinate of the hands. */
export function jitterFrame(frame: Frame, palms: number, random: Random): Frame {
  const shake = (hand: Landmarks): Landmarks => {
    const deviation = palms * palmLength(hand);
    return hand.map((value) => value + random.normal(deviation)) as Landmarks;
  };
  return { ...frame, left: frame.left && shake(frame.left), right: frame.right && shake(frame.right) };
}

/** The frames that a device which keeps up with only `fps` would have tracked. */
export function atFrameRate(frames: readonly Frame[], fps: number): Frame[] {
  const tick = (frame: Frame | undefined): number =>
    frame ? Math.floor(((frame.timeMs + 1) * fps) / 1000) : NaN;
  return frames.filter((frame, index) => tick(frame) !== tick(frames[index - 1]));
}

/** Leaves the body in only `fps` frames a second. */
export function withBodyAt(frames: readonly Frame[], fps: number): Frame[] {
  const kept = new Set(atFrameRate(frames, fps));
  return frames.map((frame) => (kept.has(frame) ? frame : { ...frame, body: undefined }));
}

/** Loses every hand outside a picture of this `aspect`, as high as the clip's and centred on the signer. */
export function croppedTo(frames: readonly Frame[], aspect: number): Frame[] {
  const middle = median(frames.flatMap(({ body }) => (body ? shoulders(body).x : [])));
  return frames.map((frame) => {
    const outside = SIDES.filter(
      (side) => frame[side] && Math.abs(position(frame[side])[0] - middle) > aspect / 2,
    );
    return { ...frame, ...Object.fromEntries(outside.map((side) => [side, undefined])) };
  });
}
