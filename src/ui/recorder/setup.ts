import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { readPrompts, typedPrompts } from '../../formats/prompts.ts';
import { loadPlan, savePlan, type Plan } from '../../storage/recordings.ts';
import { PageElement } from '../shared/element.ts';
import { fileButton } from '../shared/file-button.ts';
import { href, route } from '../shared/route.ts';
import { Attempt } from './attempt.ts';

const RECORDING = href('recorder', { step: 'record' });

/** The list of prompts, and the signer's consent. */
@customElement('hs-recorder-setup')
export class RecorderSetup extends PageElement {
  readonly #attempt = new Attempt(this);
  #plan: Plan | undefined;

  protected override firstUpdated(): void {
    void this.#attempt.run(async () => void (this.#plan = await loadPlan()), '');
  }

  override render(): TemplateResult {
    const plan = this.#plan;
    const left = plan ? plan.prompts.length - plan.next : 0;
    return html`<section>
      ${left > 0 ? html`<p><a class="button primary" href=${RECORDING}>Go on with ${plan!.signer}: ${left} left</a></p>` : nothing}
      <h3>Record a list</h3>
      <form class="stack" @submit=${(event: SubmitEvent) => this.#begin(event)}>
        <label class="field"
          ><span>Prompts, one on each line</span><textarea name="prompts" rows="4" required></textarea>
        </label>
        <p>${fileButton('Open a CSV of prompts', ([file]) => this.#open(file!))}</p>
        <label class="field"
          ><span>Signer's name or code</span><input type="text" name="signer" required autocomplete="off"
        /></label>
        <fieldset class="stack">
          <legend>For the signer</legend>
          <p>
            This keeps the positions of your hands, nose, eyes, shoulders and arms while you sign, with the
            name or code above. They stay in this browser until someone exports them. The way you sign may
            identify you. You can stop at any time, and delete any take.
          </p>
          <label class="check"
            ><input type="checkbox" required /> I understand, and I agree to be recorded</label
          >
          <label class="check"
            ><input type="checkbox" name="video" /> Also keep video, which shows my face and my room</label
          >
        </fieldset>
        <p><button class="primary">Start recording</button></p>
        ${this.#attempt.view}
      </form>
    </section>`;
  }

  #open(file: File): Promise<void> {
    return this.#attempt.run(async () => {
      const prompts = await readPrompts(file);
      this.querySelector('textarea')!.value = prompts
        .map((prompt) => prompt.replaceAll('\n', ' '))
        .join('\n');
      return `Read ${prompts.length} prompts.`;
    });
  }

  #begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    return this.#attempt.run(async () => {
      const [signer, prompts] = [
        (form.get('signer') as string).trim(),
        typedPrompts(form.get('prompts') as string),
      ];
      await savePlan({ signer, prompts, next: 0, keepsVideo: form.has('video'), consentedAt: Date.now() });
      route.go(RECORDING);
    });
  }
}
