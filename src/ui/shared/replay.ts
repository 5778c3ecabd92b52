import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Frame } from '../../hand/frame.ts';
import { PageElement } from './element.ts';
import { drawFrame } from './skeleton.ts';

const HEIGHT = 360;
const PAUSE_BETWEEN_MS = 500;

/** Plays a sign's skeleton over and over. With reduced motion, it waits to be asked. */
@customElement('hs-replay')
export class Replay extends PageElement {
  aspect = 1;
  mirrored = false;
  #frames: readonly Frame[] = [];
  #isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #handle = 0;

  set frames(frames: readonly Frame[]) {
    if (frames === this.#frames) return;
    this.#frames = frames;
    this.requestUpdate();
  }

  override render(): TemplateResult {
    return html`<canvas
        class=${this.mirrored ? 'mirrored' : ''}
        width=${Math.round(HEIGHT * this.aspect)}
        height=${HEIGHT}
        role="img"
        aria-label="The joints of the sign, as they were tracked"
      ></canvas>
      <button @click=${() => this.#toggle()}>${this.#isPlaying ? 'Pause' : 'Play'}</button>`;
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#handle);
    const [frames, context] = [this.#frames, this.querySelector('canvas')!.getContext('2d')!];
    if (frames.length === 0) return;
    const [startMs, firstMs] = [performance.now(), frames[0]!.timeMs];
    const durationMs = frames.at(-1)!.timeMs - firstMs;
    const draw = (): void => {
      const atMs =
        firstMs +
        (this.#isPlaying ? (performance.now() - startMs) % (durationMs + PAUSE_BETWEEN_MS) : durationMs / 2);
      const shown = frames.filter(({ timeMs }) => timeMs <= atMs);
      drawFrame(context, { ...shown.at(-1)!, body: shown.findLast(({ body }) => body)?.body });
      if (this.#isPlaying && this.isConnected) this.#handle = requestAnimationFrame(draw);
    };
    draw();
  }

  #toggle(): void {
    this.#isPlaying = !this.#isPlaying;
    this.requestUpdate();
  }
}
