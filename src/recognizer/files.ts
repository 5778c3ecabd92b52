import webGpuRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?sized';
import wasmRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?sized';
import defaultManifest from '../../models/default/manifest.json' with { type: 'json' };
import defaultNetwork from '../../models/default/model.onnx?sized';
import paperManifest from '../../models/paper/manifest.json' with { type: 'json' };
import paperNetwork from '../../models/paper/model.onnx?sized';

export const RUNTIME_FILES = { wasm: wasmRuntime, webgpu: webGpuRuntime };

export const MODEL_FILES = {
  default: { manifest: defaultManifest, network: defaultNetwork },
  paper: { manifest: paperManifest, network: paperNetwork },
};
