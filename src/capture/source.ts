/** A running supply of pictures: the camera, or the demo. */
export interface Source {
  stream: MediaStream;
  /** Whether to show it as a mirror would. The tracker always gets it unmirrored. */
  mirrored: boolean;
  close(): void;
}
