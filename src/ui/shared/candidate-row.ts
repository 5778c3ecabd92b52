import { html, type TemplateResult } from 'lit';
import { HANDSHAPES } from '../../inventory/handshapes.ts';
import { shapeTarget } from '../../inventory/targets.ts';
import type { Candidate } from '../../recognizer/ranking.ts';
import { percent } from './controls.ts';
import { handPicture } from './hand-picture.ts';
import { href } from './route.ts';

/** An item of an `ol.ranking`. */
export const candidateRow = ({ handshape, probability }: Candidate, mirrored = false): TemplateResult =>
  html`<li data-handshape=${handshape} style="--share: ${percent(probability)}">
    <a href=${href('library', { shape: handshape })}>
      ${handPicture(shapeTarget(handshape), { size: 'small', mirrored })}
      <span>${HANDSHAPES[handshape].name}</span> <span>${percent(probability)}</span>
    </a>
  </li>`;
