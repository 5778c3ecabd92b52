import { html, nothing, type TemplateResult } from 'lit';
import { TIME_LIMIT_MS, type LessonRun } from '../../coach/lesson-run.ts';
import type { Step } from '../../coach/lessons.ts';
import { FINGERS, type Finger } from '../../hand/landmarks.ts';
import { isVerified } from '../../inventory/references.ts';
import { cameraHelp, UNCLEAR_VIEW } from '../shared/camera-help.ts';
import { session } from '../shared/camera-session.ts';
import { capitalised, checkboxes, radios } from '../shared/controls.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { preferences } from '../shared/preferences.ts';

const VERDICT_TITLES = { correct: '✓ Correct', 'not-yet': 'Not yet', 'cant-tell': "Can't tell" };

export function markedFinger({ feedback, isHelping }: LessonRun): Finger | undefined {
  const { hint } = feedback.shown;
  return isHelping && hint?.direction !== 'turn' ? hint?.finger : undefined;
}

function verdictWords(run: LessonRun): [title: string, advice: string] {
  const { verdict, hint } = run.feedback.shown;
  if (!session.observation && session.state.name !== 'frozen')
    return ['Ready when you are', 'Start the camera, and make the shape.'];
  if (run.awaitsRepeat)
    return ['Once more', 'Slide your hand a little to the side, or relax it and make the shape again.'];
  if (verdict === 'correct') return [VERDICT_TITLES.correct, run.hasPassed ? 'Well done.' : 'Hold it.'];
  if (hint)
    return [
      VERDICT_TITLES[verdict],
      run.isHelping ? hint.text : 'Try another shape. Help comes in a moment.',
    ];
  const help = cameraHelp(session.state, session.observation);
  return [VERDICT_TITLES[verdict], help ? `${help.title}. ${help.advice}` : UNCLEAR_VIEW];
}

function spelledWord({ letters, place }: NonNullable<Step['word']>): TemplateResult {
  return html`<p class="word">
    ${letters.slice(0, place)}<mark>${letters[place]}</mark>${letters.slice(place + 1)}
  </p>`;
}

export function stepView(run: LessonRun): TemplateResult {
  const { target, word } = run.step!;
  const [title, advice] = verdictWords(run);
  const secondsLeft = Math.ceil((TIME_LIMIT_MS - run.triedMs) / 1000);
  const picture = {
    size: 'large',
    mirrored: session.mirrored,
    marked: markedFinger(run),
    alt: target.description,
  } as const;
  return html`
    <div class="prompt" data-target=${target.id}>
      ${run.isHelping ? handPicture(target, picture) : html`<span class="hand unseen" aria-hidden="true"></span>`}
      <div>
        ${word ? spelledWord(word) : nothing}
        <h2 aria-live="polite">${target.title}</h2>
        <p class="note">
          ${run.isHelping ? target.description : 'From memory.'}
          ${isVerified(target.handshape) ? '' : 'This pose is unverified, and is not graded.'}
        </p>
      </div>
    </div>
    <div class="verdict ${run.feedback.shown.verdict}" style="--held: ${100 * run.feedback.held}%">
      <p role="status"><b>${title}</b> <span>${advice}</span></p>
      ${preferences.current.timed && run.triedMs > 0 && !run.hasPassed ? html`<span role="timer">${secondsLeft} s</span>` : nothing}
    </div>
  `;
}

export function practiceOptions(): TemplateResult {
  const { exempt, timed } = preferences.current;
  const fingers = FINGERS.map((finger) => [finger, capitalised(finger)] as const);
  const timers = [
    ['on', `${TIME_LIMIT_MS / 1000} seconds a shape`],
    ['off', 'No timer'],
  ] as const;
  return html`<details>
    <summary>Options${exempt.length > 0 ? ` (not checking: ${exempt.join(', ')})` : ''}</summary>
    ${checkboxes("Don't check my", fingers, exempt, (chosen) => preferences.change({ exempt: chosen as Finger[] }))}
    ${radios('Timer', timers, timed ? 'on' : 'off', (value) => preferences.change({ timed: value === 'on' }))}
  </details>`;
}
