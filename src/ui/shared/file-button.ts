import { html, type TemplateResult } from 'lit';
import { InputError } from '../../formats/input-error.ts';
import { describeFault } from './faults.ts';

/** It filters by no type, since phones and chat apps save files with a wrong extension or none. */
export function fileButton(
  label: string,
  take: (files: File[]) => unknown,
  { multiple = false, primary = false } = {},
): TemplateResult {
  const pick = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...input.files!];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (files.length > 0) take(files);
  };
  return html`<button type="button" class=${primary ? 'primary' : ''} @click=${pick}>${label}</button
    ><input type="file" hidden ?multiple=${multiple} @change=${picked} />`;
}

/** One sentence or two on why work on a file failed. */
export function faultWords(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { title, advice } = describeFault(error);
  return `${title}. ${advice}`;
}
