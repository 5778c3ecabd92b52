import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PageElement } from '../shared/element.ts';
import '../shared/stage.ts';
import './details.ts';
import './live.css';
import './readout.ts';

@customElement('hs-live')
export class LiveScreen extends PageElement {
  override render(): TemplateResult {
    return html`
      <hs-stage .invitation=${'See your ASL handshape, live'} .offersDemo=${true}></hs-stage>
      <div class="panel">
        <hs-readout></hs-readout>
        <hs-details></hs-details>
        <p class="small-print">
          Handshape does not replace Deaf teachers, and no Deaf signer has reviewed it. It reads handshapes,
          not signs.
        </p>
      </div>
    `;
  }
}
