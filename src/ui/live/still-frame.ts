import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { bounds, joint, JOINT_COUNT } from '../../hand/landmarks.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import { DOMINANT_COLOUR, drawSkeleton, type Point } from '../shared/skeleton.ts';

const SIZE = 192;
const FILLED = 0.8;

/** The window's lowest-motion frame, as the static graph reads it. */
@customElement('hs-still-frame')
export class StillFrame extends PageElement {
  constructor() {
    super();
    listen(this, session, 'observation', () => this.#draw());
  }

  override render(): TemplateResult {
    return html`<figure>
      <canvas
        width=${SIZE}
        height=${SIZE}
        role="img"
        aria-label="The joints of your hand in its stillest frame"
      ></canvas>
      <figcaption>Stillest frame</figcaption>
    </figure>`;
  }

  #draw(): void {
    if (session.observation?.isFresh === false) return;
    const reading = session.observation?.reading;
    const context = this.querySelector('canvas')?.getContext('2d');
    this.classList.toggle('shown', reading !== undefined);
    if (!reading || !context) return;

    const { hand } = reading.still;
    const { left, top, right, bottom } = bounds(hand);
    const scale = (FILLED * SIZE) / Math.max(right - left, bottom - top);
    // The pipeline has mirrored a left hand once already.
    const direction = (reading.side === 'left') === session.mirrored ? 1 : -1;
    const points = Array.from({ length: JOINT_COUNT }, (_, index): Point => {
      const [x, y] = joint(hand, index);
      return [
        SIZE / 2 + direction * scale * (x - (left + right) / 2),
        SIZE / 2 + scale * (y - (top + bottom) / 2),
      ];
    });
    context.clearRect(0, 0, SIZE, SIZE);
    drawSkeleton(context, points, DOMINANT_COLOUR, 4.5);
  }
}
