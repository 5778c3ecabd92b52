import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../hand/frame.ts';
import { HANDSHAPES } from '../../inventory/handshapes.ts';
import type { Hold } from '../../inventory/holds.ts';
import type { ClipReading } from '../../pipeline/clip.ts';
import { candidateRow } from '../shared/candidate-row.ts';
import { percent } from '../shared/controls.ts';
import { preferences } from '../shared/preferences.ts';
import { exportEaf, type Finished } from './exports.ts';
import './media-view.ts';
import type { MediaView } from './media-view.ts';

/** A longer timeline would slow the page. The exports have all of it. */
const MOST_HOLDS_LISTED = 1000;

/** Below this, no shape is likelier than all the others together. */
const SURE = 0.5;

const handTitle = (side: Side, { reading }: Finished): string =>
  side === reading.whole?.side ? 'Dominant hand' : 'Other hand';

const clock = (timeMs: number): string =>
  `${Math.floor(timeMs / 60_000)}:${(Math.floor((timeMs % 60_000) / 100) / 10).toFixed(1).padStart(4, '0')}`;

function ranking({ side, top, none }: ClipReading, item: Finished): TemplateResult {
  const { probability } = top[0]!;
  const doubt =
    none > probability ? 'this looks like no ASL handshape' : probability < SURE ? 'not sure' : '';
  const { listed } = preferences.current;
  return html`<h4>${handTitle(side, item)}${doubt ? `: ${doubt}` : ''}</h4>
    <ol class="ranking ${doubt ? '' : 'names'}" aria-label="Top handshapes" style="--rows: ${listed}">
      ${top.slice(0, listed).map((candidate) => candidateRow(candidate))}
    </ol>`;
}

function holdRow(hold: Hold, item: Finished): TemplateResult {
  const seek = ({ target }: Event): void =>
    (target as Element)
      .closest('.result')!
      .querySelector<MediaView>('hs-media')!
      .seek((hold.startMs + hold.endMs) / 2);
  return html`<li data-handshape=${hold.handshape}>
    <button @click=${seek}>
      <span>${clock(hold.startMs)}–${clock(hold.endMs)}</span>
      <b>${HANDSHAPES[hold.handshape].name}</b>
      <span class="note">${handTitle(hold.hand, item)}, ${percent(hold.probability)}</span>
    </button>
  </li>`;
}

function timeline(item: Finished): TemplateResult {
  const { timeline: holds } = item.reading;
  return html`<h4>${holds.length > 0 ? 'Held handshapes' : 'No handshape was held clearly'}</h4>
    <ol class="timeline" aria-label="Held handshapes">
      ${holds.slice(0, MOST_HOLDS_LISTED).map((hold) => holdRow(hold, item))}
    </ol>
    ${holds.length > MOST_HOLDS_LISTED ? html`<p class="note">The exports have all ${holds.length}.</p>` : nothing}
    <p><button @click=${() => exportEaf(item)}>Export for ELAN</button></p>`;
}

function findings(item: Finished): unknown {
  const { whole, hands } = item.reading;
  if (!whole) return html`<p>No hand was found. Good light, and the whole hand in the picture, help.</p>`;
  if (item.footage.kind === 'video') return timeline(item);
  return [whole, ...Object.values(hands).filter(({ side }) => side !== whole.side)].map((reading) =>
    ranking(reading, item),
  );
}

export const resultView = (item: Finished): TemplateResult =>
  html`<div class="result">
    <hs-media .item=${item}></hs-media>
    <div>${findings(item)}</div>
  </div>`;
