import type { InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Backend } from './choices.ts';

// Never bare `onnxruntime-web`: that build has crashed iOS Safari.
const RUNTIMES = {
  wasm: () => import('onnxruntime-web/wasm'),
  webgpu: () => import('onnxruntime-web/webgpu'),
};

export interface Session {
  /** Inputs that the graph does not read are ignored. */
  run(inputs: Record<string, { data: Float32Array; shape: number[] }>): Promise<Record<string, Float32Array>>;
}

/** Without `wasmBinary`, the runtime finds its own. */
export async function openSession(
  model: Uint8Array,
  backend: Backend,
  wasmBinary?: Uint8Array,
): Promise<Session> {
  const runtime = await RUNTIMES[backend]();
  // More threads would need cross-origin isolation, and these networks are too small to gain from them.
  runtime.env.wasm.numThreads = 1;
  if (wasmBinary) runtime.env.wasm.wasmBinary = wasmBinary;
  const session: InferenceSession = await runtime.InferenceSession.create(model, {
    executionProviders: [backend],
    logSeverityLevel: 3,
  });
  return {
    async run(inputs) {
      const feeds = session.inputNames.map((name): [string, Tensor] => [
        name,
        new runtime.Tensor(inputs[name]!.data, inputs[name]!.shape),
      ]);
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, { data }]) => [name, data as Float32Array]));
    },
  };
}
