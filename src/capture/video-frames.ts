import type { Picture } from '../tracker/frame-tracker.ts';

/**
 * Yields whenever the video shows a picture that the consumer has not seen. Pictures that arrive while
 * it is busy are dropped, never queued.
 */
export async function* videoFrames(video: HTMLVideoElement, signal: AbortSignal): AsyncGenerator<Picture> {
  let hasNewPicture = false;
  let wake = (): void => {};
  let handle = video.requestVideoFrameCallback(function onPicture() {
    hasNewPicture = true;
    wake();
    handle = video.requestVideoFrameCallback(onPicture);
  });
  signal.addEventListener('abort', () => wake());

  try {
    while (!signal.aborted) {
      if (!hasNewPicture) await new Promise<void>((resolve) => (wake = resolve));
      hasNewPicture = false;
      const size = { width: video.videoWidth, height: video.videoHeight };
      if (!signal.aborted) yield { source: video, size, timeMs: performance.now() };
    }
  } finally {
    video.cancelVideoFrameCallback(handle);
  }
}
