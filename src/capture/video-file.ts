import {
  BlobSource,
  Input,
  MATROSKA,
  MP4,
  QTFF,
  VideoSampleSink,
  WEBM,
  type InputVideoTrack,
} from 'mediabunny';
import { InputError } from '../formats/input-error.ts';
import type { Picture } from '../tracker/frame-tracker.ts';

export const LONGEST_VIDEO_MS = 2 * 3_600_000;

const LONGER_SIDE = 1080;

/** Faster video is thinned to about 30 frames a second. */
const SHORTEST_STEP_MS = 28;

/** A file's duration may be its sound's, which can run on a little. Pictures that end sooner were cut off. */
const allowanceMs = (durationMs: number): number => Math.min(1000, 200 + durationMs / 10);

const CODEC_NAMES: Partial<Record<string, string>> = { avc: 'H.264', hevc: 'HEVC (H.265)', prores: 'ProRes' };

export interface VideoFile {
  aspect: number;
  durationMs: number;
  /** Upright, each with its own time. All are drawn on one canvas, so use each before asking for the next. */
  pictures(): AsyncGenerator<Picture & { source: OffscreenCanvas }>;
}

async function checkCodec(track: InputVideoTrack, name: string): Promise<void> {
  if (await track.canDecode()) return;
  const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
  throw new InputError(
    `${name}: this browser cannot decode its ${CODEC_NAMES[codec] ?? codec.toUpperCase()} video. Save it as H.264 or VP9.`,
  );
}

/** Undefined when the file is no MP4, MOV, WebM or Matroska with a video track. */
export async function openVideo(file: File, longestMs = LONGEST_VIDEO_MS): Promise<VideoFile | undefined> {
  const damaged = (cause?: unknown): InputError =>
    cause instanceof InputError
      ? cause
      : new InputError(`${file.name}: the video is damaged or cut short`, { cause });
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track) return undefined;
  await checkCodec(track, file.name);

  // MediaRecorder writes no duration.
  const durationMs = 1000 * ((await track.getDurationFromMetadata()) ?? (await track.computeDuration()));
  if (durationMs > longestMs)
    throw new InputError(
      `${file.name}: it lasts ${(durationMs / 60_000).toFixed(1)} minutes, and the limit is ${longestMs / 60_000}`,
    );
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  const scale = Math.min(1, LONGER_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(scale * width), height: Math.ceil(scale * height) };

  return {
    aspect: size.width / size.height,
    durationMs,
    async *pictures() {
      const source = new OffscreenCanvas(size.width, size.height);
      let [drawnMs, endMs] = [-Infinity, -Infinity];
      try {
        for await (const sample of new VideoSampleSink(track).samples(0)) {
          const timeMs = Math.max(0, 1000 * sample.timestamp);
          const isKept = timeMs - drawnMs >= SHORTEST_STEP_MS;
          if (isKept) sample.drawWithFit(source.getContext('2d')!, { fit: 'fill' });
          endMs = timeMs + 1000 * sample.duration;
          sample.close();
          if (isKept) yield { source, size, timeMs: (drawnMs = timeMs) };
        }
      } catch (cause) {
        throw damaged(cause);
      }
      if (endMs < durationMs - allowanceMs(durationMs)) throw damaged();
    },
  };
}
