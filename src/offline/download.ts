export interface SizedFile {
  url: string;
  bytes: number;
  /** In base 64. */
  sha256: string;
}

export class DownloadError extends Error {
  override name = 'DownloadError';
}

/** Adds up the bytes of several downloads. */
export class Progress {
  loaded = 0;
  total = 0;

  constructor(private readonly onChange: (progress: Progress) => void) {}

  add(loaded: number, total: number): void {
    this.loaded += loaded;
    this.total += total;
    this.onChange(this);
  }
}

async function fetchWhole(
  { url, bytes, sha256 }: SizedFile,
  cache: RequestCache,
  progress?: Progress,
): Promise<Blob> {
  progress?.add(0, bytes);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      progress?.add(chunk.length, 0);
      controller.enqueue(chunk);
    },
  });
  const response = await fetch(url, { cache });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // This also catches an error page, and a host that answers every path with index.html.
  if (content.byteLength !== bytes)
    throw new Error(`status ${response.status}, ${content.byteLength} of ${bytes} bytes`);
  // A model with a few wrong bytes would load, and give wrong answers.
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', content));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error('its content is damaged');
  return new Blob([content]);
}

/** Fetches past every cache, and mends the offline copy if the bad file came from there. */
async function fetchAfresh(file: SizedFile, progress?: Progress): Promise<Blob> {
  const holders = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    if (await cache.delete(file.url)) holders.push(cache);
  }
  const blob = await fetchWhole(file, 'reload', progress);
  for (const cache of holders) await cache.put(file.url, new Response(blob)).catch(console.warn);
  return blob;
}

export async function download(file: SizedFile, progress?: Progress): Promise<Blob> {
  try {
    return await fetchWhole(file, 'default', progress).catch(() => fetchAfresh(file, progress));
  } catch (cause) {
    throw new DownloadError(`${file.url.split('/').at(-1)}: ${(cause as Error).message}`, { cause });
  }
}

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
