import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { handPictureUrl } from '../../avatar/avatar.ts';
import type { Shot } from '../../avatar/avatar.worker.ts';
import { PATHS } from '../../coach/paths.ts';
import type { Finger } from '../../hand/landmarks.ts';
import type { Target } from '../../inventory/targets.ts';
import { dominantHand, preferences } from './preferences.ts';

const PIXELS = { small: 128, medium: 256, large: 640 };

/** Just holds an open hand, in millimetres. */
const FIELD_OF_VIEW = 235;

export interface PictureOptions {
  size: keyof typeof PIXELS;
  /** As in a mirror, to match the front camera. Otherwise it is what a person facing the signer sees. */
  mirrored?: boolean;
  marked?: Finger | undefined;
  /** Empty where the name stands beside it. */
  alt?: string;
}

/** The target in the learner's own hand and skin tone. */
export const shotOf = (target: Target, mirrored = false): Shot => ({
  pose: target.id,
  view: target.view,
  fieldOfView: FIELD_OF_VIEW,
  skin: preferences.current.skin,
  leftHanded: (dominantHand() === 'left') !== mirrored,
});

/** The line that a moving letter draws, from the dot. */
function pathOverlay(letter: keyof typeof PATHS, leftHanded: boolean): TemplateResult {
  const points = PATHS[letter].corners.map(([x, y]) => [leftHanded ? 26 - 22 * x : 74 + 22 * x, 8 + 26 * y]);
  return html`<svg viewBox="0 0 100 100" aria-hidden="true">
    ${svg`<polyline points=${points.join(' ')} /><circle cx=${points[0]![0]!} cy=${points[0]![1]!} r="1.6" />`}
  </svg>`;
}

export function handPicture(
  target: Target,
  { size, mirrored, marked, alt = '' }: PictureOptions,
): TemplateResult {
  const shot = { ...shotOf(target, mirrored), marked };
  // Without WebGL there are no pictures, and the words beside them have to do.
  const url = handPictureUrl(shot, { width: PIXELS[size], height: PIXELS[size] }).catch(() => nothing);
  return html`<span class="hand">
    ${keyed(target.id, html`<img src=${until(url, nothing)} alt=${alt} />`)}
    ${target.path ? pathOverlay(target.path, shot.leftHanded!) : nothing}
  </span>`;
}
