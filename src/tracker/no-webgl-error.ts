export class NoWebGlError extends Error {
  override name = 'NoWebGlError';
}
