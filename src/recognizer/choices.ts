// Apart from the code that loads them, so that the settings can name them without bundling it.

export const MODEL_NAMES = ['default', 'paper'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export const BACKENDS = ['wasm', 'webgpu'] as const;
export type Backend = (typeof BACKENDS)[number];
