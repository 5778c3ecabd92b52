import { html, type TemplateResult } from 'lit';
import type { Take } from '../../coach/take.ts';
import type { Observation } from '../../pipeline/engine.ts';
import { cameraHelp } from './camera-help.ts';
import { session } from './camera-session.ts';

/** The latest observation, if the camera has a clear view of the dominant hand. */
export const clearView = (): Observation | undefined =>
  cameraHelp(session.state, session.observation) ? undefined : session.observation;

export function takeView(take: Take<unknown>, whileRecording: string): TemplateResult {
  const help = session.observation
    ? cameraHelp(session.state, session.observation)?.title
    : 'Waiting for the camera';
  return html`<label class="field">
    <span role="status"
      >${help ?? (take.countdown > 0 ? `Get ready: ${take.countdown}` : whileRecording)}</span
    >
    <progress value=${take.recorded}></progress>
  </label>`;
}
