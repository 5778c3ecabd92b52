export interface SizedFile {
  url: string;
  bytes: number;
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

export async function download({ url, bytes }: SizedFile, progress?: Progress): Promise<Blob> {
  progress?.add(0, bytes);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      progress?.add(chunk.length, 0);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url);
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    // This also catches an error page, and a host that answers every path with index.html.
    if (blob.size !== bytes) throw new Error(`status ${response.status}, ${blob.size} of ${bytes} bytes`);
    return blob;
  } catch (cause) {
    throw new DownloadError(`${url.split('/').at(-1)}: ${(cause as Error).message}`, { cause });
  }
}
