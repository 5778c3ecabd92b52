/** A camera that sends nothing for this long has frozen. */
const FROZEN_AFTER_MS = 1000;

/**
 * Yields whenever the video shows a picture that the consumer has not seen. Pictures that arrive while
 * it is busy are dropped, never queued.
 */
export async function* videoFrames(
  video: HTMLVideoElement,
  signal: AbortSignal,
): AsyncGenerator<'picture' | 'frozen'> {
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
      if (!hasNewPicture) {
        let timer: number | undefined;
        await new Promise<void>((resolve) => {
          wake = resolve;
          timer = window.setTimeout(resolve, FROZEN_AFTER_MS);
        });
        clearTimeout(timer);
      }
      const state = hasNewPicture ? 'picture' : 'frozen';
      hasNewPicture = false;
      if (!signal.aborted) yield state;
    }
  } finally {
    video.cancelVideoFrameCallback(handle);
  }
}
