import { footageFrames, frameCount, type Footage } from '../formats/footage.ts';
import { SIDES, type Frame, type Side } from '../hand/frame.ts';
import { Holds, type Hold } from '../inventory/holds.ts';
import type { Recognizer } from '../recognizer/recognizer.ts';
import { readSide, readWhole, type ClipReading } from './clip.ts';
import { LivePipeline } from './live.ts';
import { named } from './reading.ts';

/** A whole file's answer rests on 12 frames, so a long one is thinned to this many before they are chosen. */
const MOST_KEPT_FRAMES = 2000;

export interface FootageReading {
  /** Of the dominant hand; undefined when there is no hand. */
  whole: ClipReading | undefined;
  hands: Partial<Record<Side, ClipReading>>;
  /** In the order of their starts. Empty for a photo. */
  timeline: Hold[];
}

export async function readFootage(recognizer: Recognizer, footage: Footage): Promise<FootageReading> {
  const timeline: Hold[] = [];
  const followers = (footage.kind === 'video' ? SIDES : []).map((hand) => ({
    hand,
    pipeline: new LivePipeline(recognizer),
    holds: new Holds((edge, hold) => edge === 'end' && timeline.push(hold)),
  }));
  const stride = Math.ceil(frameCount(footage) / MOST_KEPT_FRAMES);
  const kept: Frame[] = [];
  let [index, lastMs] = [0, 0];
  for await (const frame of footageFrames(footage)) {
    if (index++ % stride === 0) kept.push(frame);
    for (const { hand, pipeline, holds } of followers)
      holds.push(frame.timeMs, named(await pipeline.push(frame, { hand })));
    lastMs = frame.timeMs;
  }
  for (const { holds } of followers) holds.push(lastMs, undefined);

  const hands: FootageReading['hands'] = {};
  for (const side of SIDES) {
    const reading = await readSide(recognizer, kept, side);
    if (reading) hands[side] = reading;
  }
  return {
    whole: await readWhole(recognizer, kept),
    hands,
    timeline: timeline.sort((a, b) => a.startMs - b.startMs),
  };
}
