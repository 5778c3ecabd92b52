import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { frameAt } from '../../formats/footage.ts';
import { PageElement } from '../shared/element.ts';
import { drawFrame } from '../shared/skeleton.ts';
import type { Finished } from './exports.ts';

const OVERLAY_PIXELS = 480;

/** A photo or a player, with the tracked hands over it. */
@customElement('hs-media')
export class MediaView extends PageElement {
  item!: Finished;

  override render(): TemplateResult {
    const { file, footage, url } = this.item;
    const scale = OVERLAY_PIXELS / Math.sqrt(footage.aspect);
    return html`<div style="--aspect: ${footage.aspect}">
      ${footage.kind === 'photo' ? html`<img src=${url} alt=${file.name} loading="lazy" />` : html`<video src=${url} controls muted playsinline preload="metadata" aria-label=${file.name}></video>`}
      <canvas
        width=${Math.ceil(scale * footage.aspect)}
        height=${Math.ceil(scale)}
        aria-hidden="true"
      ></canvas>
    </div>`;
  }

  seek(timeMs: number): void {
    const video = this.querySelector('video')!;
    video.currentTime = timeMs / 1000;
    video.scrollIntoView({ block: 'nearest' });
  }

  protected override firstUpdated(): void {
    const video = this.querySelector('video');
    const follow: VideoFrameRequestCallback = (_, { mediaTime }) =>
      void this.#draw(1000 * mediaTime + 1).then(() => video!.requestVideoFrameCallback(follow));
    video?.requestVideoFrameCallback(follow);
    video?.addEventListener('seeked', () => void this.#draw(1000 * video.currentTime + 1));
    void this.#draw(0);
  }

  async #draw(timeMs: number): Promise<void> {
    drawFrame(
      this.querySelector('canvas')!.getContext('2d')!,
      await frameAt(this.item.footage, timeMs),
      this.item.reading.whole?.side,
    );
  }
}
