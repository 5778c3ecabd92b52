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

export function radios(
  legend: string,
  options: readonly (readonly [string, unknown])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  // Without a form of its own, a group that shows twice on the page would share one selection.
  return html`<form>
    <fieldset>
      <legend>${legend}</legend>
      <div class="segments">
        ${options.map(
          ([value, title]) =>
            html`<label
              ><input
                type="radio"
                name="choice"
                .checked=${value === chosen}
                @change=${() => choose(value)}
              />${title}</label
            >`,
        )}
      </div>
    </fieldset>
  </form>`;
}

export function checkboxes(
  legend: string,
  options: Options,
  chosen: readonly string[],
  choose: (values: string[]) => void,
): TemplateResult {
  const toggled = (value: string): string[] =>
    chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">
      ${options.map(
        ([value, title]) =>
          html`<label
            ><input
              type="checkbox"
              .checked=${chosen.includes(value)}
              @change=${() => choose(toggled(value))}
            />${title}</label
          >`,
      )}
    </div>
  </fieldset>`;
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
