import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { corrections } from '../../coach/corrections.ts';
import { lookAlikes } from '../../coach/look-alikes.ts';
import { fingerIndependence, thumbEffort } from '../../hand/biomechanics.ts';
import { HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from '../../inventory/handshapes.ts';
import { isVerified, REFERENCES } from '../../inventory/references.ts';
import { signPage, SIGNS, signWord } from '../../inventory/search.ts';
import { findTarget, shapeTarget, symbolTargetId } from '../../inventory/targets.ts';
import { skinTones } from '../shared/controls.ts';
import { listen, PageElement } from '../shared/element.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { preferences } from '../shared/preferences.ts';
import { href, route } from '../shared/route.ts';
import './library.css';
import './turntable.ts';

const LOOK_ALIKES_SHOWN = 3;
const SIGNS_SHOWN = 12;

const section = (title: string, content: unknown): TemplateResult =>
  html`<section>
    <h3>${title}</h3>
    ${content}
  </section>`;

function symbols(id: HandshapeId): TemplateResult | typeof nothing {
  const targets = (HANDSHAPES[id].symbols ?? []).map((symbol) => findTarget(symbolTargetId(symbol))!);
  if (targets.length === 0) return nothing;
  const cards = targets.map(
    (target) =>
      html`<li>
        <a href=${href('practice', { shapes: target.id })}>
          ${handPicture(target, { size: 'medium' })} <b>${target.title}</b>
          <span class="note">${target.description}</span>
        </a>
      </li>`,
  );
  return section(
    'Letters and numbers',
    html`<ul class="cards wide">
      ${cards}
    </ul>`,
  );
}

function lookAlike(id: HandshapeId, other: HandshapeId): TemplateResult {
  const changes = corrections(HANDSHAPES[other], HANDSHAPES[id]);
  const marked = changes[0]?.finger;
  return html`<li>
    <a href=${href('library', { shape: other })}>
      <span class="pair">
        ${[id, other].map((shape) => html`<span>${handPicture(shapeTarget(shape), { size: 'medium', marked })} <b>${HANDSHAPES[shape].name}</b></span>`)}
      </span>
      <span class="note"
        >For ${HANDSHAPES[other].name}: ${[...new Set(changes.map(({ text }) => `${text}.`))].join(' ')}</span
      >
    </a>
  </li>`;
}

function effort(id: HandshapeId): TemplateResult {
  const rows = Object.entries({ 'Finger independence': fingerIndependence, 'Thumb effort': thumbEffort }).map(
    ([name, measure]) => {
      const value = measure(REFERENCES[id].angles);
      const easier = HANDSHAPE_IDS.filter((other) => measure(REFERENCES[other].angles) < value).length;
      return html`<li><b>${name}:</b> ${value.toFixed(0)}°, more than ${easier} of the 60 shapes.</li>`;
    },
  );
  return html`<ul class="plain">
      ${rows}
    </ul>
    <p class="note">How differently the four fingers bend, and how far the thumb is from rest.</p>`;
}

function signs(id: HandshapeId): TemplateResult {
  if (SIGNS[id].length === 0)
    return html`<p>This shape is used in fingerspelling, and ASL-LEX lists no signs under it.</p>`;
  const links = SIGNS[id]
    .slice(0, SIGNS_SHOWN)
    .map(
      (entry) =>
        html`<a class="button" href=${signPage(entry)} target="_blank" rel="noreferrer"
          >${signWord(entry)}</a
        >`,
    );
  return html`<div class="row">${links}</div>
    <p class="note">Each opens its page at ASL-LEX, which needs a connection.</p>`;
}

function evidence(id: HandshapeId): string {
  const { holds, signs: moving, people } = REFERENCES[id].evidence;
  return isVerified(id)
    ? `This pose was fitted by a program to ${holds} held examples and ${moving} signs, from ${people === 1 ? 'one person' : `about ${people} people`}. No Deaf signer has reviewed it.`
    : 'Unverified: no real example stands behind this pose. It was worked out from a written description, so lessons leave it out and practice of it is not graded.';
}

@customElement('hs-shape')
export class ShapePage extends PageElement {
  readonly #target = findTarget(route.get('shape') ?? '');

  constructor() {
    super();
    listen(this, preferences, 'change');
  }

  override render(): TemplateResult {
    const back = html`<a href=${href('library')}>All handshapes</a>`;
    if (!this.#target)
      return html`<h2>There is no such handshape</h2>
        ${back}`;

    const id = this.#target.handshape;
    const { name, aliases = [], description, variants = [] } = HANDSHAPES[id];
    return html`
      ${back}
      <div class="shape">
        <header>
          <h2>${name}${isVerified(id) ? '' : ' (unverified)'}</h2>
          ${aliases.length > 0 ? html`<p class="note">Also called ${aliases.join(', ')}</p>` : nothing}
        </header>
        <hs-turntable .target=${shapeTarget(id)}></hs-turntable>
        <section>
          <p class="lead">${description}</p>
          ${variants.map((variant) => html`<p>Also right: ${variant.description.replace(/^./, (first) => first.toLowerCase())}</p>`)}
          <div class="row">
            <a class="button primary" href=${href('practice', { shapes: id })}>Practise this</a>
            <a class="button" href=${href('teach', { shape: id })}>Teach it my hand</a>
          </div>
          ${skinTones()}
          <p class="note">${evidence(id)}</p>
        </section>
      </div>
      ${section('Signs that use it', signs(id))} ${symbols(id)}
      ${section(
        'Look-alikes',
        html`<ul class="cards wider">
          ${lookAlikes(id, LOOK_ALIKES_SHOWN).map((other) => lookAlike(id, other))}
        </ul>`,
      )}
      ${section('Effort', effort(id))}
    `;
  }
}
