// Shows each reference picture to the real tracker, and asks Practice about it: npm run bench:poses
import { targetPose } from '../src/avatar/form-pose.ts';
import { SKIN_TONES } from '../src/avatar/skin.ts';
import { loadRecognizer } from '../src/cli/model-files.ts';
import { judge } from '../src/coach/judge.ts';
import type { Landmarks } from '../src/hand/landmarks.ts';
import { TARGETS } from '../src/inventory/targets.ts';
import { readWhole } from '../src/pipeline/clip.ts';
import { withStudio } from '../tools/studio/studio.ts';

const recognizer = await loadRecognizer('default');
// J and Z need movement, which a picture does not have.
const targets = TARGETS.filter(({ path }) => !path);
const scenes = targets.map((target) => ({
  pose: targetPose(target),
  view: target.view,
  skin: SKIN_TONES[2],
  background: '#707878',
  fieldOfView: 420,
}));
const sightings = await withStudio((studio) => studio.track(scenes, { width: 480, height: 480 }));

const failures: Record<string, { verdict: string; seenAs?: string; hint?: string }> = {};
for (const [index, target] of targets.entries()) {
  const sighting = sightings[index];
  const frame = sighting && {
    timeMs: 0,
    [sighting.rightness < 0.5 ? 'left' : 'right']: new Float32Array(sighting.landmarks) as Landmarks,
  };
  const reading = frame && (await readWhole(recognizer, [frame]));
  const { verdict, hint } = reading
    ? judge(target, reading, recognizer.manifest.thresholds.accept)
    : { verdict: 'not seen', hint: undefined };
  if (verdict !== 'correct')
    failures[target.id] = { verdict, seenAs: reading?.top[0]!.handshape, hint: hint?.text };
}
console.table(failures);
console.log(
  `${targets.length - Object.keys(failures).length} of ${targets.length} shapes, letters and digits are accepted as themselves.`,
);
