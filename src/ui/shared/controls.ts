import { html, type TemplateResult } from 'lit';
import { SKIN_TONES } from '../../avatar/skin.ts';
import { preferences } from './preferences.ts';

export type Options = readonly (readonly [value: string, title: string])[];

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function menu(
  label: string,
  options: Options,
  chosen: string,
  choose: (value: string) => void,
  layout: 'menu' | 'field' = 'menu',
): TemplateResult {
  return html`<label class=${layout}>
    <span>${label}</span>
    <select @change=${(event: Event) => choose(valueOf(event))}>
      ${options.map(([value, title]) => html`<option value=${value} .selected=${value === chosen}>${title}</option>`)}
    </select>
  </label>`;
}

type Segments = readonly (readonly [value: string, content: unknown])[];

function segments(
  type: 'radio' | 'checkbox',
  legend: string,
  options: Segments,
  chosen: readonly string[],
  press: (value: string) => void,
): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">
      ${options.map(
        ([value, content]) =>
          html`<label>
            <input
              type=${type}
              name="choice"
              .checked=${chosen.includes(value)}
              @change=${() => press(value)}
            />${content}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function radios(
  legend: string,
  options: Segments,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  // The form is what keeps one group's selection apart from another's.
  return html`<form>${segments('radio', legend, options, [chosen], choose)}</form>`;
}

export function checkboxes(
  legend: string,
  options: Segments,
  chosen: readonly string[],
  choose: (values: string[]) => void,
): TemplateResult {
  return segments('checkbox', legend, options, chosen, (value) =>
    choose(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]),
  );
}

export function skinTones(): TemplateResult {
  const swatch = (tone: string, index: number): [string, TemplateResult] => [
    tone,
    html`<span
      class="swatch"
      style="background: ${tone}"
      role="img"
      aria-label="Tone ${index + 1} of ${SKIN_TONES.length}, from light to dark"
    ></span>`,
  ];
  return radios('Skin tone', SKIN_TONES.map(swatch), preferences.current.skin, (skin) =>
    preferences.change({ skin: skin as (typeof SKIN_TONES)[number] }),
  );
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** No model is ever certain, whatever rounding says. */
export const percent = (probability: number): string => `${Math.min(99, Math.round(100 * probability))}%`;
