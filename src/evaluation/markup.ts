import { htmlEscape } from 'escape-goat';

export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | readonly Content[];

function serialise(content: Content): string {
  if (content instanceof Markup) return content.text;
  return typeof content === 'object' ? content.map(serialise).join('') : htmlEscape(String(content));
}

/** Escapes everything put into it except other markup, so that a file's text stays text. */
export const markup = (strings: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(String.raw({ raw: strings }, ...contents.map(serialise)));

export const percent = (share: number): string => (Number.isNaN(share) ? '–' : (100 * share).toFixed(1));

export const decimal = (value: number, places: number): string =>
  Number.isNaN(value) ? '–' : value.toFixed(places);
