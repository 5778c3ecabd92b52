/** Why WebGPU should not be used on this device, or undefined if it may be. */
export async function webGpuObstacle(): Promise<string | undefined> {
  if (!('gpu' in navigator)) return 'This browser has no WebGPU.';
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) return 'This device offers no graphics processor to WebGPU.';
  if (adapter.info.isFallbackAdapter) return 'WebGPU is only emulated on this device, which is far slower.';
  return undefined;
}
