import { wrap, type Remote } from 'comlink';

/** A worker that is silent for this long has hung. Starting and the first call also compile, and may take longer. */
const CALL_LIMIT_MS = 2000;
const START_LIMIT_MS = 60_000;

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  ready: Promise<unknown>;
  hasAnswered: boolean;
}

/** Settles as `work` does, unless the worker crashes or takes longer than `limitMs`. */
function guard<T>(worker: Worker, limitMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The worker stopped answering.')), limitMs);
    worker.onerror = ({ message }) => reject(new Error(message || 'The worker could not be loaded.'));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Owns one worker, and recovers from any failure by replacing it. */
export class SupervisedWorker<Api> {
  #running: Running<Api> | undefined;
  #failures = 0;
  #isStopped = false;
  #queue: Promise<unknown> = Promise.resolve();

  /** `setUp` prepares each new worker. It gives up after `mostFailures` in a row. */
  constructor(
    private readonly scriptUrl: string,
    private readonly setUp: (api: Remote<Api>) => Promise<unknown>,
    private readonly mostFailures = 3,
  ) {}

  async start(): Promise<void> {
    if (this.#isStopped) throw new Error('The worker has been stopped.');
    await (this.#running ??= this.#spawn()).ready.catch((error: unknown) => {
      this.#terminate();
      throw error;
    });
  }

  /**
   * For frames, where the next is as good as this one. Undefined when this call failed and a new worker will
   * take the next; throws when that has not helped. Calls must not overlap.
   */
  async call<T>(work: (api: Remote<Api>) => Promise<T>, limitMs = CALL_LIMIT_MS): Promise<T | undefined> {
    try {
      await this.start();
      const running = this.#running!;
      const allowedMs = running.hasAnswered ? limitMs : Math.max(limitMs, START_LIMIT_MS);
      const result = await guard(running.worker, allowedMs, work(running.api));
      [this.#failures, running.hasAnswered] = [0, true];
      return result;
    } catch (error) {
      this.#terminate();
      if (++this.#failures >= this.mostFailures) throw error;
      if (!this.#isStopped) console.warn('Replacing a worker.', error);
      return undefined;
    }
  }

  /** For work that must be done: it waits its turn, and is repeated on a new worker if need be. */
  insist<T>(work: (api: Remote<Api>) => Promise<T>, limitMs = 5 * CALL_LIMIT_MS): Promise<T> {
    const result = this.#queue.then(async () => {
      // `call` throws once replacing the worker has stopped helping, which ends this loop.
      for (;;) {
        const answer = await this.call(async (api) => ({ value: await work(api) }), limitMs);
        if (answer) return answer.value;
      }
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** For good. */
  stop(): void {
    this.#isStopped = true;
    this.#terminate();
  }

  #terminate(): void {
    const worker = this.#running?.worker;
    this.#running = undefined;
    worker?.terminate();
    // A terminated worker says nothing, so a call in flight would wait out its limit.
    worker?.onerror?.(new ErrorEvent('error', { message: 'The worker has been stopped.' }));
  }

  #spawn(): Running<Api> {
    // A worker loaded by its URL escapes the page's security policy; one loaded from a blob inherits it.
    const source = `import ${JSON.stringify(new URL(this.scriptUrl, location.href))};`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(url, { type: 'module' });
    const api = wrap<Api>(worker);
    const ready = guard(worker, START_LIMIT_MS, this.setUp(api)).finally(() => URL.revokeObjectURL(url));
    return { worker, api, ready, hasAnswered: false };
  }
}
