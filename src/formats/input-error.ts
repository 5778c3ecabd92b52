/** A fault in what the user supplied. Its message names the file and the place, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
