import { CameraError, type CameraFault } from '../../capture/camera.ts';
import { DownloadError } from '../../offline/download.ts';
import { NoWebGlError } from '../../tracker/no-webgl-error.ts';

export interface Fault {
  title: string;
  advice: string;
  /** The error's own words, for a bug report. */
  detail?: string;
}

const CAMERA_FAULTS: Record<CameraFault, Fault> = {
  insecure: {
    title: 'The camera needs a secure address',
    advice: 'Open this page over https://, or at localhost on the computer that serves it.',
  },
  refused: {
    title: 'The camera is blocked',
    advice:
      "Allow it with the icon beside the address, or in your device's privacy settings. Then try again.",
  },
  missing: { title: 'No camera was found', advice: 'Connect or switch on a camera, then try again.' },
  busy: {
    title: 'The camera is busy',
    advice: 'Close other apps and tabs that use it, such as a video call. Then try again.',
  },
  lost: {
    title: 'The camera stopped',
    advice: 'It was unplugged, or its permission was withdrawn. Check it, then try again.',
  },
};

export function describeFault(error: unknown): Fault {
  if (error instanceof CameraError) return CAMERA_FAULTS[error.fault];
  if (error instanceof NoWebGlError) {
    return {
      title: 'Hand tracking needs WebGL',
      advice: "Turn on graphics acceleration in your browser's settings, or use another browser.",
    };
  }
  const detail = error instanceof Error ? error.message : String(error);
  return error instanceof DownloadError
    ? { title: 'The download did not finish', advice: 'Check your connection, then try again.', detail }
    : {
        title: 'Recognition stopped',
        advice: 'Try again. If it keeps happening, reload the page or update your browser.',
        detail,
      };
}
