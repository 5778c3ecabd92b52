/** Keeps the screen on until `signal` aborts: a signer's hands are not touching it. */
export async function keepAwake(signal: AbortSignal): Promise<void> {
  // A low battery or an older browser refuses, and the app works on regardless.
  const lock =
    'wakeLock' in navigator ? await navigator.wakeLock.request().catch(() => undefined) : undefined;
  if (signal.aborted) await lock?.release();
  else signal.addEventListener('abort', () => void lock?.release());
}
