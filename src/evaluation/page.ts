import { markup, type Content, type Markup } from './markup.ts';

const STYLE = markup`
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  body { max-width: 70rem; margin: auto; padding: 1rem }
  .scroll { overflow-x: auto }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: 0.2rem 0.7rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #8884 }
  th:first-child, td:first-child { text-align: left }
  summary { font-weight: 600; margin-block: 0.7rem; cursor: pointer }
  .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1.5rem }
  figure { margin: 0 }
  svg { fill: light-dark(#0b6b63, #5fd4c5); font-size: 11px }
  text { fill: currentColor }
  .grid { stroke: #8886; fill: none }`;

export const table = (
  headings: string[],
  rows: Content[][],
): Markup => markup`<div class="scroll" tabindex="0"><table>
  <tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr>
  ${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}
</table></div>`;

export function namedRows<Scores>(
  title: string,
  groups: Record<string, Scores>,
  columns: (scores: Scores) => Record<string, string>,
): Markup {
  const rows = Object.entries(groups).map(([name, scores]) => ({ [title]: name, ...columns(scores) }));
  return table(
    Object.keys(rows[0] ?? {}),
    rows.map((row) => Object.values(row)),
  );
}

/** One file with no scripts, which loads nothing. */
export const page = (title: string, body: Markup): string =>
  markup`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <title>${title}</title><style>${STYLE}</style>
    <h1>${title}</h1>
    ${body}
    </html>`.text;
