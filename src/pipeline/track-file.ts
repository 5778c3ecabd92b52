import { openPhoto } from '../capture/photo-file.ts';
import { openVideo, type VideoFile } from '../capture/video-file.ts';
import { packFrames, type Footage } from '../formats/footage.ts';
import { InputError } from '../formats/input-error.ts';
import { showsHand, SIDES, type Frame } from '../hand/frame.ts';
import type { Landmarks } from '../hand/landmarks.ts';
import { EFFORTS } from '../tracker/effort.ts';
import type { FrameTracker } from '../tracker/frame-tracker.ts';

/** The palm detector misses a hand that fills the picture, so a photo is tried in frames of these sizes. */
const FRAMES_AROUND_A_PHOTO = [1, 1.7, 2.6];
const FRAMED_PIXELS = 800;

/** The first look finds one hand and the second the other, and each later one frames them better. */
const LOOKS_AT_A_PHOTO = 3;

export interface TrackOptions {
  withBody?: boolean;
  longestMs?: number;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface TrackedFile extends Footage {
  photo?: OffscreenCanvas;
}

/** The photo in the middle of a square, whose margin takes the colour of its corner. */
function framed(photo: OffscreenCanvas, side: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(FRAMED_PIXELS, FRAMED_PIXELS);
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  context.scale(FRAMED_PIXELS / side, FRAMED_PIXELS / side);
  context.drawImage(photo, 0, 0, 1, 1, 0, 0, side, side);
  context.drawImage(photo, (side - photo.width) / 2, (side - photo.height) / 2);
  return canvas;
}

async function trackPhoto(tracker: FrameTracker, photo: OffscreenCanvas): Promise<Frame> {
  for (const growth of FRAMES_AROUND_A_PHOTO) {
    const side = growth * Math.max(photo.width, photo.height);
    const [source, width, height] =
      growth === 1 ? [photo, photo.width, photo.height] : [framed(photo, side), side, side];
    await tracker.reset();
    let frame: Frame | undefined;
    for (let look = 0; look < LOOKS_AT_A_PHOTO && (!frame || showsHand(frame)); look++)
      ({ frame } = await tracker.track({ source, size: source, timeMs: 100 * look }, EFFORTS.handshapeFile));
    if (!showsHand(frame!)) continue;

    const margins = [(width - photo.width) / 2, (height - photo.height) / 2, 0];
    const inPhoto = (hand: Landmarks | undefined): Landmarks | undefined =>
      hand?.map((value, index) => (value * height - margins[index % 3]!) / photo.height) as
        Landmarks | undefined;
    return { timeMs: 0, ...Object.fromEntries(SIDES.map((hand) => [hand, inPhoto(frame![hand])])) };
  }
  return { timeMs: 0 };
}

async function* trackVideo(
  tracker: FrameTracker,
  video: VideoFile,
  options: TrackOptions,
): AsyncGenerator<Frame> {
  if (options.withBody) await tracker.prepareBody();
  await tracker.reset();
  for await (const picture of video.pictures()) {
    options.signal?.throwIfAborted();
    yield (
      await tracker.track(picture, EFFORTS[options.withBody ? 'signFile' : 'handshapeFile'], options.withBody)
    ).frame;
    options.onProgress?.(Math.min(1, picture.timeMs / video.durationMs) || 0);
  }
}

/** Tracks a photo or a video, which it tells apart by their content. Calls must not overlap. */
export async function trackFile(
  tracker: FrameTracker,
  file: File,
  options: TrackOptions = {},
): Promise<TrackedFile> {
  if (file.size === 0) throw new InputError(`${file.name}: the file is empty`);
  const video = await openVideo(file, options.longestMs);
  if (video)
    return {
      kind: 'video',
      aspect: video.aspect,
      records: await packFrames(trackVideo(tracker, video, options)),
    };

  const photo = await openPhoto(file);
  if (!photo)
    throw new InputError(
      `${file.name}: not a photo (JPEG, PNG, WebP, AVIF, HEIC) or a video (MP4, MOV, WebM), or a damaged one`,
    );
  const records = await packFrames([await trackPhoto(tracker, photo)]);
  return { kind: 'photo', aspect: photo.width / photo.height, records, photo };
}
