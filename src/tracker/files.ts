import loaderUrl from '@mediapipe/tasks-vision/vision_wasm_module_internal.js?url';
import wasm from '@mediapipe/tasks-vision/vision_wasm_module_internal.wasm?sized';
import model from 'hand-landmarker.task?sized';

export const TRACKER_FILES = { loaderUrl, wasm, model };
