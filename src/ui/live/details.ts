import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fingerIndependence, handshapeDistance, jointAngles, thumbEffort } from '../../hand/biomechanics.ts';
import { mean } from '../../hand/statistics.ts';
import { REFERENCES } from '../../inventory/references.ts';
import type { Observation } from '../../pipeline/engine.ts';
import type { Reading } from '../../pipeline/reading.ts';
import { session } from '../shared/camera-session.ts';
import { listen, PageElement } from '../shared/element.ts';
import { href } from '../shared/route.ts';
import { BACKEND_TITLES, MODEL_TITLES } from '../shared/titles.ts';

const AVERAGE_OVER_MS = 1000;

type Figures = Record<string, string | undefined>;

function speedFigures(observations: Observation[], overMs: number): Figures {
  const time = (values: number[]): string | undefined =>
    values.length > 0 ? `${mean(values).toFixed(1)} ms` : undefined;
  const last = observations.at(-1);
  const tracked = observations.filter(({ isFresh }) => isFresh);
  return {
    'Frame rate': last && `${((1000 * observations.length) / overMs).toFixed(0)} a second`,
    'Frames tracked': last && `${((1000 * tracked.length) / overMs).toFixed(0)} a second`,
    Picture: last && `${last.size.width} × ${last.size.height}`,
    Tracking: time(tracked.map(({ trackingMs }) => trackingMs)),
    Recognition: time(tracked.filter(({ reading }) => reading).map(({ recognitionMs }) => recognitionMs)),
  };
}

function handFigures(reading: Reading | undefined): Figures {
  const angles = reading && jointAngles(reading.still.hand);
  const reference = reading && REFERENCES[reading.top[0]!.handshape].angles;
  const degrees = (value: number): string => `${value.toFixed(0)}°`;
  return {
    'Dominant hand': reading?.side,
    'Finger independence': angles && degrees(fingerIndependence(angles)),
    'Thumb effort': angles && degrees(thumbEffort(angles)),
    'Distance from the top shape': angles && reference && degrees(handshapeDistance(angles, reference)),
  };
}

@customElement('hs-details')
export class Details extends PageElement {
  #observations: Observation[] = [];
  #sinceMs = 0;
  #speed = speedFigures([], 0);

  constructor() {
    super();
    listen(this, session, 'observation', () => this.#collect());
  }

  override render(): TemplateResult {
    const pipeline = session.engine?.pipeline;
    const figures: Figures = {
      ...this.#speed,
      'Tracker runs on': session.engine && { CPU: 'WASM', GPU: 'WebGL' }[session.engine.tracker.delegate],
      'Model runs on': pipeline && BACKEND_TITLES[pipeline.backend],
      Model: pipeline && MODEL_TITLES[pipeline.model],
      ...handFigures(session.observation?.reading),
    };
    return html`<details>
      <summary>Details</summary>
      <dl>
        ${Object.entries(figures).map(
          ([name, value]) =>
            html`<dt>${name}</dt>
              <dd>${value ?? '–'}</dd>`,
        )}
      </dl>
      <p><a href=${href('speed')}>Run the benchmark</a></p>
    </details>`;
  }

  #collect(): void {
    const { observation } = session;
    const elapsedMs = performance.now() - this.#sinceMs;
    // The first picture of a run only starts the clock.
    if (observation && this.#sinceMs > 0) this.#observations.push(observation);
    if (observation && elapsedMs < AVERAGE_OVER_MS) return;

    this.#speed = speedFigures(observation ? this.#observations : [], elapsedMs);
    [this.#observations, this.#sinceMs] = [[], observation ? performance.now() : 0];
    this.requestUpdate();
  }
}
