import { Progress } from '../../offline/download.ts';
import type { Engine } from '../../pipeline/engine.ts';
import type { Backend, ModelName } from '../../recognizer/choices.ts';

/** Keeps one engine alive between runs of the camera, and replaces it when another is wanted. */
export class EngineLoader {
  progress: Progress | undefined;
  #current: { model: ModelName; backend: Backend; engine: Promise<Engine> } | undefined;

  constructor(private readonly onProgress: () => void) {}

  has(model: ModelName, backend: Backend): boolean {
    return this.#current?.model === model && this.#current.backend === backend;
  }

  load(model: ModelName, backend: Backend): Promise<Engine> {
    if (this.has(model, backend)) return this.#current!.engine;
    this.discard();
    const progress = (this.progress = new Progress(this.onProgress));
    const engine = import('../../pipeline/engine.ts').then(({ Engine }) =>
      Engine.start(model, backend, progress),
    );
    this.#current = { model, backend, engine };
    // A failed load is forgotten, even if the run that asked for it has ended, so that the next starts afresh.
    engine.catch(() => this.#current?.engine === engine && (this.#current = undefined));
    return engine;
  }

  discard(): void {
    this.#current?.engine.then((engine) => engine.stop()).catch(() => undefined);
    this.#current = undefined;
  }
}
