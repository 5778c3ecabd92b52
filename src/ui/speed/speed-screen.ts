import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { benchmark, type BenchmarkFootage, type BenchmarkResult } from '../../benchmark/benchmark.ts';
import type { Timing } from '../../benchmark/race.ts';
import { renderedFootage } from '../../benchmark/scenes.ts';
import { openCamera } from '../../capture/camera.ts';
import { createVideo, play } from '../../capture/play.ts';
import { videoFrames } from '../../capture/video-frames.ts';
import { keepAwake } from '../../capture/wake-lock.ts';
import { PageElement } from '../shared/element.ts';
import { faultWords } from '../shared/file-button.ts';
import { preferences } from '../shared/preferences.ts';

/** Each is held twice over, at 1.2 MB. */
const FRAMES = 75;
const GET_READY_MS = 2500;

const timingRow = (title: string, { meanMs, medianMs, p95Ms, latencyMs }: Timing): TemplateResult =>
  html`<tr>
    <th>${title}</th>
    ${[meanMs, medianMs, p95Ms, latencyMs].map((value) => html`<td>${value.toFixed(0)}</td>`)}
  </tr>`;

function resultView({ speedup, oneHand, twoHands, delegate }: BenchmarkResult): TemplateResult {
  const { stagesMs, handsPerFrame } = oneHand.ours;
  if (Math.abs(handsPerFrame - 1) > 0.2)
    return html`<p role="alert">
      These pictures did not show just one hand throughout, so their times mean little. Try again.
    </p>`;
  return html`<p role="status">
      With one hand, Handshape is <b>${speedup.oneHand.toFixed(1)} times</b> as fast as Google's stock
      tracker, and ${speedup.oneHandTuned.toFixed(1)} times as fast as that tracker set to one hand. With two,
      it is ${speedup.twoHands.toFixed(1)} times as fast.
    </p>
    <div class="scroll" tabindex="0" role="group" aria-label="Times">
      <table>
        <tr>
          <th>Milliseconds a frame</th>
          <th>Mean</th>
          <th>Median</th>
          <th>p95</th>
          <th>Latency</th>
        </tr>
        ${timingRow('Handshape', oneHand.ours)} ${timingRow('Stock', oneHand.stock)}
        ${timingRow('Stock, set to one', oneHand.tunedStock)}
        ${timingRow('Handshape, two hands', twoHands.ours)} ${timingRow('Stock, two hands', twoHands.stock)}
      </table>
    </div>
    <p class="note">
      Handshape tracked on the ${delegate} in ${stagesMs!.tracking.toFixed(1)} ms, and recognised in
      ${stagesMs!.recognition.toFixed(1)} ms while the next frame was tracked. The stock tracker ran on the
      CPU, and recognised nothing.
    </p>`;
}

/** The benchmark of `npm run bench`, less what a page cannot measure: CPU time and memory. */
@customElement('hs-speed')
export class SpeedScreen extends PageElement {
  readonly #video = createVideo();
  #stopper: AbortController | undefined;
  #stage = '';
  #outcome: unknown = nothing;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopper?.abort();
  }

  override render(): TemplateResult {
    const isRunning = this.#stopper !== undefined;
    return html`<h2>Benchmark</h2>
      <p>
        Times Handshape beside Google's stock hand tracker, on the same pictures. It downloads 7 MB, and takes
        about a minute.
      </p>
      <div class="row">
        <button
          class="primary"
          ?disabled=${isRunning}
          @click=${() => this.#run((signal) => this.#film(signal))}
        >
          Use my hand
        </button>
        <button ?disabled=${isRunning} @click=${() => this.#run(() => renderedFootage(FRAMES))}>
          Use a rendered hand
        </button>
      </div>
      ${isRunning ? html`<label class="field"><span role="status">${this.#stage}</span><progress></progress></label>` : this.#outcome}
      ${this.#video.srcObject ? html`<div class="preview mirrored">${this.#video}</div>` : nothing}`;
  }

  async *#film(running: AbortSignal): BenchmarkFootage {
    const filming = new AbortController();
    const signal = AbortSignal.any([running, filming.signal]);
    try {
      await play(await openCamera(preferences.current.cameraId), this.#video, signal, () => filming.abort());
      this.#say('Hold up one hand, and keep changing its shape…');
      const firstMs = performance.now() + GET_READY_MS;
      let frames = 0;
      for await (const { timeMs } of videoFrames(this.#video, signal)) {
        if (timeMs < firstMs) continue;
        const source = await createImageBitmap(this.#video);
        yield { source, timeMs: timeMs - firstMs };
        source.close();
        if (++frames === FRAMES) return;
      }
    } finally {
      filming.abort();
    }
  }

  async #run(footage: (signal: AbortSignal) => BenchmarkFootage): Promise<void> {
    const { signal } = (this.#stopper = new AbortController());
    void keepAwake(signal);
    this.#say('Getting the pictures…');
    this.#outcome = await benchmark(footage(signal), { signal, onStage: (words) => this.#say(words) }).then(
      resultView,
      (error: unknown) => html`<p role="alert">${faultWords(error)}</p>`,
    );
    this.#stopper.abort();
    this.#stopper = undefined;
    this.requestUpdate();
  }

  #say(words: string): void {
    this.#stage = words;
    this.requestUpdate();
  }
}
