// Fits each handshape's reference pose to training clips: npm run fit-poses -- FILE...
import { writeFile } from 'node:fs/promises';
import { formPose } from '../../src/avatar/form-pose.ts';
import { minimise } from '../../src/avatar/minimise.ts';
import { poseLandmarks } from '../../src/avatar/skeleton.ts';
import { placeThumb } from '../../src/avatar/thumb.ts';
import { labelOf, readClipFiles } from '../../src/cli/clip-files.ts';
import { clipFrames, splitOf } from '../../src/formats/clip.ts';
import { jointAngles } from '../../src/hand/biomechanics.ts';
import { clipExcerpt } from '../../src/hand/excerpt.ts';
import { FINGER_JOINTS, FINGERS } from '../../src/hand/landmarks.ts';
import { direction, palmAxes } from '../../src/hand/palm.ts';
import { median, minBy, sum } from '../../src/hand/statistics.ts';
import { angleBetween, dot, type Vec3 } from '../../src/hand/vector.ts';
import { formsOf, HANDSHAPE_IDS, type HandshapeId } from '../../src/inventory/handshapes.ts';
import type { Pose, Reference } from '../../src/inventory/pose.ts';

/** With this many examples, the data and the finger states pull equally hard. */
const EXAMPLES_TO_TRUST = 8;

/** The tracker flattens every bend, so even ample data only moves an angle part of the way. */
const PULL_OF_STATES = 2;

const SPREAD_LEEWAY = 3;

/** Each of the 15 finger bones as a direction in the palm's own axes. */
type Bones = Vec3[];

function bonesOf(hand: Float32Array): Bones {
  const axes = palmAxes(hand);
  return FINGERS.flatMap((finger) =>
    FINGER_JOINTS[finger].slice(1).map((end): Vec3 => {
      const bone = direction(hand, end - 1, end);
      return [dot(bone, axes[0]), dot(bone, axes[1]), dot(bone, axes[2])];
    }),
  );
}

const bonesOfPose = (pose: Pose): Bones => bonesOf(poseLandmarks(pose));

const mismatch = (a: Bones, b: Bones): number => sum(a.map((bone, index) => angleBetween(bone, b[index]!) ** 2));

/** `clips` holds each clip's frames. */
function fit(id: HandshapeId, clips: Bones[][]): Pose {
  const forms = formsOf(id);
  const form = forms[0]!;
  const start = formPose(form);
  const [expected, ...variants] = forms.map(formPose).map(bonesOfPose) as [Bones, ...Bones[]];

  // Much of a sign is other shapes, and some labels are wrong: use the best frame of the better half.
  const examples = clips
    .map((frames) => minBy(frames, (frame) => mismatch(frame, expected)))
    .filter((frame) => variants.every((variant) => mismatch(frame, variant) >= mismatch(frame, expected)))
    .sort((a, b) => mismatch(a, expected) - mismatch(b, expected))
    .filter((_, rank, all) => rank < all.length / 2);
  if (examples.length === 0) return start;

  const typical = expected.map((_, bone): Vec3 => {
    const along = (axis: 0 | 1 | 2): number => median(examples.map((example) => example[bone]![axis]));
    return [along(0), along(1), along(2)];
  });
  const trust = examples.length / (examples.length + EXAMPLES_TO_TRUST);

  let pose = start;
  FINGERS.forEach((finger, place) => {
    // The tracker cannot see into a fist, and guesses its fingers looser than they are.
    if (finger !== 'thumb' && ['closed', 'draped'].includes(form.fingers[place - 1]!)) return;
    // Straight fingers reach the thumb only at their full fold.
    if (form.fingers[place - 1] === 'flat' && form.thumb.startsWith('touching')) return;
    const angles = minimise<readonly number[]>(start[finger], (trial) => {
      const strain = sum(trial.map((angle, index) => (angle - start[finger][index]!) ** 2));
      // Spread is what tells fingers together from apart, and a sign rarely shows it at its fullest.
      if (finger !== 'thumb' && Math.abs(trial[0]! - start[finger][0]) > SPREAD_LEEWAY) return Infinity;
      return trust * mismatch(bonesOfPose({ ...pose, [finger]: trial }), typical) + PULL_OF_STATES * strain;
    });
    pose = { ...pose, [finger]: angles };
  });
  return { ...pose, thumb: placeThumb(form, pose, pose.thumb) };
}

const examples = new Map(
  HANDSHAPE_IDS.map((id) => [id as string, { clips: [] as Bones[][], holds: 0, signers: new Set<string | null>() }]),
);
for await (const { clip, place } of readClipFiles(process.argv.slice(2))) {
  if (splitOf(clip) !== 'train') continue;
  const known = examples.get(labelOf(clip, place) ?? '');
  const excerpt = known && clipExcerpt(clipFrames(clip));
  if (!excerpt) continue;
  known.clips.push([...new Set(excerpt.frames)].map(({ hand }) => bonesOf(hand)));
  known.holds += Number(clip.frames === 1);
  known.signers.add(clip.signer);
}

const lines = HANDSHAPE_IDS.map((id) => {
  const { clips, holds, signers } = examples.get(id)!;
  const pose = fit(id, clips);
  const reference: Reference = {
    evidence: { holds, signs: clips.length - holds, people: signers.size },
    pose,
    angles: jointAngles(poseLandmarks(pose)).map((finger) => finger.map(Math.round)),
  };
  return `  "${id}": ${JSON.stringify(reference)}`;
});
await writeFile(new URL('../../src/inventory/poses.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
