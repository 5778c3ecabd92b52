import type { Backend, ModelName } from '../../recognizer/choices.ts';

export const MODEL_TITLES: Record<ModelName, string> = { default: 'Default', paper: "The paper's" };

export const BACKEND_TITLES: Record<Backend, string> = { wasm: 'WASM', webgpu: 'WebGPU' };
