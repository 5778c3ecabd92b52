import type { Source } from './source.ts';

export type CameraFault = 'insecure' | 'refused' | 'missing' | 'busy' | 'lost';

export class CameraError extends Error {
  override name = 'CameraError';

  constructor(
    readonly fault: CameraFault,
    options?: ErrorOptions,
  ) {
    super(`The camera is unavailable: ${fault}.`, options);
  }
}

const FAULTS: Partial<Record<string, CameraFault>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

// The tracker shrinks every hand to 224 pixels, so a larger picture costs time and adds nothing. Asked for
// a height too, Chrome would crop a picture of another shape.
const PICTURE = { width: { ideal: 640 }, frameRate: { ideal: 30 } };

/** An empty `deviceId` is the front camera, which also stands in for a chosen one that has gone. */
export async function openCamera(deviceId: string): Promise<Source> {
  if (!isSecureContext) throw new CameraError('insecure');
  try {
    const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'user' };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...which } });
    const track = stream.getVideoTracks()[0]!;
    // A laptop's camera names no direction, and faces the user.
    return { stream, mirrored: track.getSettings().facingMode !== 'environment', close: () => track.stop() };
  } catch (cause) {
    const fault = FAULTS[(cause as Error).name] ?? 'busy';
    if (deviceId && fault === 'missing') return openCamera('');
    throw new CameraError(fault, { cause });
  }
}

/** Browsers name cameras only once one has been allowed. */
export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = isSecureContext ? await navigator.mediaDevices.enumerateDevices() : [];
  return devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
}
