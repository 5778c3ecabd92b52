import type { Footage } from '../../formats/footage.ts';
import { InputError } from '../../formats/input-error.ts';
import { FileTracker } from '../../pipeline/file-tracker.ts';
import type { FootageReading } from '../../pipeline/read-footage.ts';
import { RemotePipeline } from '../../pipeline/remote-pipeline.ts';
import { keepAwake } from '../../capture/wake-lock.ts';
import { faultWords } from '../shared/file-button.ts';

export const MOST_FILES = 1000;

/** A photo is kept for showing at this size, so that a thousand of them fit in memory. */
const PREVIEW_PIXELS = 640;

export interface Done {
  name: 'done';
  footage: Footage;
  reading: FootageReading;
  /** For an `img` or a `video`. */
  url: string;
}

export interface Item {
  file: File;
  stopper: AbortController;
  state:
    | { name: 'waiting' }
    | { name: 'tracking'; share: number }
    | { name: 'reading' }
    | { name: 'failed'; words: string }
    | Done;
}

function previewOf(photo: OffscreenCanvas): Promise<Blob> {
  const scale = Math.min(1, PREVIEW_PIXELS / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(Math.ceil(scale * photo.width), Math.ceil(scale * photo.height));
  Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' }).drawImage(
    photo,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return canvas.convertToBlob({ type: 'image/jpeg' });
}

/** The files brought so far, read one at a time. It carries on while another screen shows. Fires `change`. */
class Batch extends EventTarget {
  items: Item[] = [];
  /** Why the last files were not added. */
  refusal = '';
  readonly #tracker = new FileTracker();
  #pipeline: RemotePipeline | undefined;
  #isWorking = false;

  add(files: File[]): void {
    const isTooMany = this.items.length + files.length > MOST_FILES;
    this.refusal = isTooMany ? `The list holds up to ${MOST_FILES} files. Clear it, or choose fewer.` : '';
    if (!isTooMany)
      this.items = [
        ...this.items,
        ...files.map((file): Item => ({ file, stopper: new AbortController(), state: { name: 'waiting' } })),
      ];
    this.dispatchEvent(new Event('change'));
    if (!this.#isWorking) void this.#work();
  }

  /** Cancels any that are being read. */
  remove(removed: Item[]): void {
    for (const { stopper, state } of removed) {
      stopper.abort();
      if (state.name === 'reading') this.#stopPipeline();
      if (state.name === 'done') URL.revokeObjectURL(state.url);
    }
    this.items = this.items.filter((item) => !removed.includes(item));
    this.dispatchEvent(new Event('change'));
  }

  async #work(): Promise<void> {
    const working = new AbortController();
    this.#isWorking = true;
    void keepAwake(working.signal);
    for (let item; (item = this.items.find(({ state }) => state.name === 'waiting'));) {
      const { file } = item;
      const failed = (error: unknown): Item['state'] => {
        if (!(error instanceof InputError)) this.#stopPipeline();
        return {
          name: 'failed',
          words: error instanceof InputError ? error.message : `${file.name}: ${faultWords(error)}`,
        };
      };
      this.#enter(item, await this.#read(item).catch(failed));
    }
    this.#tracker.stop();
    this.#stopPipeline();
    working.abort();
    this.#isWorking = false;
  }

  async #read(item: Item): Promise<Done> {
    const { file, stopper } = item;
    let shown = 0;
    const onProgress = (share: number): void => {
      if (share - shown >= 0.005) this.#enter(item, { name: 'tracking', share: (shown = share) });
    };
    this.#enter(item, { name: 'tracking', share: 0 });
    const { photo, ...footage } = await this.#tracker.track(file, { signal: stopper.signal, onProgress });
    stopper.signal.throwIfAborted();

    this.#enter(item, { name: 'reading' });
    const pipeline = (this.#pipeline ??= new RemotePipeline('default'));
    await pipeline.start('wasm');
    const reading = await pipeline.read(footage);
    return {
      name: 'done',
      footage,
      reading,
      url: URL.createObjectURL(photo ? await previewOf(photo) : file),
    };
  }

  #stopPipeline(): void {
    this.#pipeline?.stop();
    this.#pipeline = undefined;
  }

  #enter(item: Item, state: Item['state']): void {
    item.state = state;
    this.dispatchEvent(new Event('change'));
  }
}

export const batch = new Batch();
