import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Frame } from '../../hand/frame.ts';
import { showsShoulders } from '../../hand/framing.ts';
import { FEATURE_WORDS, isHandshape, valueWords } from '../../inventory/feature-words.ts';
import type { Feature, FeatureValues } from '../../inventory/features.ts';
import { signPage } from '../../inventory/search.ts';
import { shapeTarget } from '../../inventory/targets.ts';
import type { FeatureCandidate, Lookup, SignCandidate } from '../../pipeline/lookup.ts';
import { RemoteLookup } from '../../pipeline/remote-lookup.ts';
import { percent, valueOf } from '../shared/controls.ts';
import { PageElement } from '../shared/element.ts';
import { faultWords } from '../shared/file-button.ts';
import { handPicture } from '../shared/hand-picture.ts';
import '../shared/replay.ts';
import { href } from '../shared/route.ts';

export interface Sign {
  frames: Frame[];
  aspect: number;
  mirrored: boolean;
}

function signRow({ gloss, entry, probability }: SignCandidate): TemplateResult {
  const content = html`<b>${gloss}</b> <span class="note">${entry ? 'See it on ASL-LEX' : ''}</span>
    <span>${percent(probability)}</span>`;
  return html`<li data-gloss=${gloss} style="--share: ${percent(probability)}">
    ${entry ? html`<a href=${signPage(entry)} target="_blank" rel="noreferrer">${content}</a>` : html`<span>${content}</span>`}
  </li>`;
}

function handshapeCard(value = ''): TemplateResult | typeof nothing {
  if (!isHandshape(value)) return nothing;
  const target = shapeTarget(value);
  return html`<a class="shape" href=${href('library', { shape: value })}>
    ${handPicture(target, { size: 'medium' })} <span><b>${target.title}</b><br />${target.description}</span>
  </a>`;
}

/** What one sign is made of, and which signs it may be. */
@customElement('hs-sign-result')
export class SignResult extends PageElement {
  sign!: Sign;
  #corrections: FeatureValues = {};
  #lookup: Lookup | undefined;
  #status = 'Looking it up…';

  protected override firstUpdated(): void {
    void this.#lookUp({});
  }

  override render(): TemplateResult {
    const { frames, aspect, mirrored } = this.sign;
    const lookup = this.#lookup;
    const hasShoulders = frames.some(({ body }) => body && showsShoulders(body, aspect));
    return html`<p class="verdict" role="status">${this.#status}</p>
      ${hasShoulders ? nothing : html`<p>The shoulders were out of the picture, so where the sign was made is a guess.</p>`}
      <div class="result">
        <div>
          <hs-replay .aspect=${aspect} .mirrored=${mirrored} .frames=${frames}></hs-replay>
          ${handshapeCard(lookup?.features.Handshape?.[0]!.value)}
        </div>
        ${
          lookup
            ? html`<ol
                class="ranking signs ${lookup.isMatch ? 'names' : ''}"
                aria-label="Likeliest signs"
                style="--rows: ${lookup.signs.length}"
              >
                ${lookup.signs.map(signRow)}
              </ol>`
            : nothing
        }
      </div>
      ${lookup ? this.#features(lookup) : nothing}`;
  }

  #features({ features }: Lookup): TemplateResult {
    return html`<h3>What it is made of</h3>
      <p>If the camera got one wrong, correct it, and the signs are ranked again.</p>
      <div class="features">
        ${Object.entries(features).map(([name, values]) => this.#feature(name as Feature, values))}
      </div>
      ${Object.keys(this.#corrections).length > 0 ? html`<p><button @click=${() => this.#lookUp({})}>Undo corrections</button></p>` : nothing}`;
  }

  #feature(name: Feature, values: FeatureCandidate[]): TemplateResult {
    const best = values[0]!;
    const options = values
      .map(({ value }) => ({ value, words: valueWords(name, value) }))
      .sort((a, b) => a.words.localeCompare(b.words));
    return html`<div class="field">
      <span
        ><label for=${name}>${FEATURE_WORDS[name].title}</label>
        <span class="note"
          >${name in this.#corrections ? 'corrected' : `${percent(best.probability)} sure`}</span
        ></span
      >
      <select
        id=${name}
        @change=${(event: Event) => this.#lookUp({ ...this.#corrections, [name]: valueOf(event) })}
      >
        ${options.map(({ value, words }) => html`<option value=${value} .selected=${value === best.value}>${words}</option>`)}
      </select>
    </div>`;
  }

  async #lookUp(corrections: FeatureValues): Promise<void> {
    this.#corrections = corrections;
    try {
      const lookup = (this.#lookup = await (
        await RemoteLookup.shared()
      ).lookUp(this.sign.frames, corrections));
      if (!lookup) this.#status = 'No hand was found.';
      else
        this.#status = lookup.isMatch
          ? `It may be “${lookup.signs[0]!.gloss}”.`
          : 'Nothing matches well. These are only the nearest.';
    } catch (error) {
      this.#status = faultWords(error);
    }
    this.requestUpdate();
  }
}
