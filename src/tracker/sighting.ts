import type { Box, ImageLandmarks } from '../hand/landmarks.ts';

export interface Sighting {
  landmarks: ImageLandmarks;
  /** The tracker's belief, from 0 to 1, that this is a right hand in the unmirrored picture. */
  rightness: number;
}

/** Asks not to be tracked again for `trustMs`, as long as nothing changes in `box` outside `except`. */
export interface Watch {
  box: Box;
  except?: Box | undefined;
  timeMs: number;
  trustMs: number;
}

/** Boxes are in shares of the picture. */
export interface Request {
  /** A part to paint out before looking. */
  ignored?: Box | undefined;
  watch?: Watch | undefined;
}

/** Undefined when there is no hand. */
export type Answer = Sighting | 'unchanged' | undefined;
