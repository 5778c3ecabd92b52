/**
 * Even on the CPU, MediaPipe takes a picture by uploading it as a texture and at once reading it back, and
 * waits for the GPU process both ways. This hands it the pixels of an `ImageData` directly. It relies on those
 * two calls being all that tasks-vision 0.10.35 does with one, which the test against Google's landmarks checks.
 */
export function skipRoundTrip(gl: WebGL2RenderingContext): void {
  let picture: ImageData;
  Object.assign(gl, {
    texImage2D: (...args: unknown[]) => (picture = args.at(-1) as ImageData),
    readPixels: (...args: unknown[]) => (args.at(-2) as Uint8Array).set(picture.data, args.at(-1) as number),
  });
}
