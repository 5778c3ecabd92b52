import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { drawHand } from '../../avatar/avatar.ts';
import type { View } from '../../inventory/pose.ts';
import type { Target } from '../../inventory/targets.ts';
import { radios } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { shotOf } from '../shared/hand-picture.ts';
import { dominantHand, preferences } from '../shared/preferences.ts';

const PIXELS = 720;
const DEGREES_PER_PIXEL = 0.6;
const PIXELS_PER_KEY = 25;
const MOST_PITCH = 80;

const KEYS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The solid hand, which a finger, a mouse or the arrow keys can turn. */
@customElement('hs-turntable')
export class Turntable extends PageElement {
  target!: Target;
  #side = 'theirs';
  #turned = { yaw: 0, pitch: 0 };
  #drawing: 'idle' | 'busy' | 'outdated' = 'idle';

  constructor() {
    super();
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const isTurned = this.#turned.yaw !== 0 || this.#turned.pitch !== 0;
    return html`
      <span class="hand">
        <canvas
          width=${PIXELS}
          height=${PIXELS}
          tabindex="0"
          role="img"
          aria-label="${this.target.title}, in 3D. The arrow keys turn it."
          @pointerdown=${(event: PointerEvent) => (event.target as Element).setPointerCapture(event.pointerId)}
          @pointermove=${(event: PointerEvent) => event.buttons > 0 && this.#turn(event.movementX, event.movementY)}
          @keydown=${(event: KeyboardEvent) => this.#press(event)}
        ></canvas>
      </span>
      ${radios(
        'Drag to turn it, or choose',
        [
          ['yours', 'Your view'],
          ['theirs', 'Their view'],
        ],
        isTurned ? '' : this.#side,
        (side) => {
          [this.#side, this.#turned] = [side, { yaw: 0, pitch: 0 }];
          this.requestUpdate();
        },
      )}
    `;
  }

  protected override updated(): void {
    this.#draw().catch(() =>
      this.querySelector('.hand')!.replaceChildren('This browser cannot draw the 3D hand.'),
    );
  }

  get #view(): View {
    const { yaw, pitch, roll } = this.target.view;
    const base =
      this.#side === 'yours' ? { yaw: yaw + 180, pitch: -pitch, roll: -roll } : { yaw, pitch, roll };
    return { ...base, yaw: base.yaw + this.#turned.yaw, pitch: base.pitch + this.#turned.pitch };
  }

  #press(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    this.#turn(PIXELS_PER_KEY * step[0], PIXELS_PER_KEY * step[1]);
  }

  #turn(right: number, down: number): void {
    const { yaw, pitch } = this.#turned;
    this.#turned = {
      yaw: yaw + DEGREES_PER_PIXEL * right * (dominantHand() === 'left' ? 1 : -1),
      pitch: Math.max(-MOST_PITCH, Math.min(MOST_PITCH, pitch + DEGREES_PER_PIXEL * down)),
    };
    this.requestUpdate();
  }

  // Moves that come while a picture is being drawn are merged into one more.
  async #draw(): Promise<void> {
    const wasIdle = this.#drawing === 'idle';
    this.#drawing = 'outdated';
    if (!wasIdle) return;
    while ((this.#drawing as string) === 'outdated') {
      this.#drawing = 'busy';
      await drawHand({ ...shotOf(this.target), view: this.#view }, this.querySelector('canvas')!);
    }
    this.#drawing = 'idle';
  }
}
