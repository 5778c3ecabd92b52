import loaderUrl from '@mediapipe/tasks-vision/vision_wasm_module_internal.js?url';
import wasm from '@mediapipe/tasks-vision/vision_wasm_module_internal.wasm?sized';
import hands from 'hands.task?sized';
import { download, type Progress, type SizedFile } from '../offline/download.ts';
import type { TaskFiles } from './task.ts';

/** The runtime and one model, which is our 8-bit hand tracker unless another is named. */
export async function downloadTask(progress?: Progress, task: SizedFile = hands): Promise<TaskFiles> {
  const [runtime, model] = await Promise.all([download(wasm, progress), download(task, progress)]);
  return { loaderUrl: new URL(loaderUrl, location.href).href, wasm: runtime, model };
}
