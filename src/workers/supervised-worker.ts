import { wrap, type Remote } from 'comlink';

const START_LIMIT_MS = 60_000;
const CALL_LIMIT_MS = 8000;
const MOST_FAILURES_IN_A_ROW = 3;

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  ready: Promise<unknown>;
}

/** Settles as `work` does, unless the worker crashes or takes longer than `limitMs`. */
function guard<T>(worker: Worker, limitMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The worker stopped answering.')), limitMs);
    worker.onerror = ({ message }) => reject(new Error(message || 'The worker could not be loaded.'));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Owns one worker, and recovers from any failure by replacing it. Calls must not overlap. */
export class SupervisedWorker<Api> {
  #running: Running<Api> | undefined;
  #failures = 0;

  /** `setUp` prepares each new worker. */
  constructor(
    private readonly scriptUrl: string,
    private readonly setUp: (api: Remote<Api>) => Promise<unknown>,
  ) {}

  async start(): Promise<void> {
    await (this.#running ??= this.#spawn()).ready;
  }

  /** Undefined when this call failed and a new worker will take the next. Throws when that has not helped. */
  async call<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
    try {
      await this.start();
      const { worker, api } = this.#running!;
      const result = await guard(worker, CALL_LIMIT_MS, work(api));
      this.#failures = 0;
      return result;
    } catch (error) {
      this.stop();
      if (++this.#failures >= MOST_FAILURES_IN_A_ROW) throw error;
      console.warn('Replacing a worker.', error);
      return undefined;
    }
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #spawn(): Running<Api> {
    // A worker loaded by its URL escapes the page's security policy; one loaded from a blob inherits it.
    const source = `import ${JSON.stringify(new URL(this.scriptUrl, location.href))};`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(url, { type: 'module' });
    const api = wrap<Api>(worker);
    return {
      worker,
      api,
      ready: guard(worker, START_LIMIT_MS, this.setUp(api)).finally(() => URL.revokeObjectURL(url)),
    };
  }
}
