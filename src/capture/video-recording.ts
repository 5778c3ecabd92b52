/** Starts recording, and returns the function that stops it and gives the video. */
export function recordVideo(stream: MediaStream): () => Promise<Blob> {
  const recorder = new MediaRecorder(stream);
  // It also stops by itself when the camera does.
  const video = new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  return () => {
    recorder.stop();
    return video;
  };
}
