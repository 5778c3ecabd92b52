import { CameraError } from './camera.ts';
import type { Source } from './source.ts';

export const createVideo = (): HTMLVideoElement =>
  // Without these, iOS shows a black picture or goes full screen.
  Object.assign(document.createElement('video'), { muted: true, playsInline: true });

/** Shows `source` in `video` until `signal` aborts, and then releases it. */
export async function play(
  source: Source,
  video: HTMLVideoElement,
  signal: AbortSignal,
  onLost: (error: CameraError) => void,
): Promise<void> {
  if (signal.aborted) return source.close();
  signal.addEventListener('abort', () => {
    source.close();
    video.srcObject = null;
  });
  source.stream.getTracks()[0]!.addEventListener('ended', () => onLost(new CameraError('lost')), { signal });
  video.srcObject = source.stream;
  await video.play();
}
