import type { ImageLandmarks } from '../hand/landmarks.ts';

export interface Sighting {
  landmarks: ImageLandmarks;
  /** The tracker's belief, from 0 to 1, that this is a right hand in the unmirrored picture. */
  rightness: number;
}
