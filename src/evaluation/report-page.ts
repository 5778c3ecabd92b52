import { decimal, markup, percent, type Content, type Markup } from './markup.ts';
import { GROUPINGS, MEASURES } from './outcome.ts';
import { calibrationPlot, confusionAgainstDistancePlot, confusionPlot, histogramPlot } from './plots.ts';
import type { Conditions, Report } from './report.ts';
import type { Scores } from './scores.ts';

const TITLES = {
  file: 'File',
  source: 'Source',
  signer: 'Signer',
  hand: 'Dominant hand',
  labelBasis: 'Label basis',
  fingerIndependence: 'Finger independence',
  thumbEffort: 'Thumb effort',
  distanceToReference: "Distance to the label's reference pose",
};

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

const table = (
  headings: string[],
  rows: Content[][],
): Markup => markup`<div class="scroll" tabindex="0"><table>
  <tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr>
  ${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}
</table></div>`;

/** One row of figures, under the headings that the page and the terminal share. */
export const scoreColumns = (scores: Scores): Record<string, string> => ({
  Clips: String(scores.clips),
  'Top-1 %': percent(scores.top1),
  '95% interval': scores.top1Interval?.map(percent).join('–') ?? '–',
  'Top-3 %': percent(scores.top3),
  'Top-5 %': percent(scores.top5),
  'Macro F1': decimal(scores.macroF1, 2),
  ECE: decimal(scores.calibrationError, 3),
  "Paper's 37 %": percent(scores.paperClasses.top1),
});

function scoreTable(title: string, groups: Record<string, Scores>): Markup {
  const rows = Object.entries(groups).map(([name, scores]) => ({ [title]: name, ...scoreColumns(scores) }));
  return table(
    Object.keys(rows[0]!),
    rows.map((row) => Object.values(row)),
  );
}

function describe({ model, live, mirror, jitter, unlabelledClips }: Conditions): string {
  return [
    `Model: ${model}.`,
    live ? 'Each clip was replayed through Live.' : 'Each clip was read whole.',
    mirror ? 'Clips were mirrored.' : '',
    jitter > 0 ? `Noise of ${jitter} palm lengths was added.` : '',
    unlabelledClips > 0 ? `${unlabelledClips} clips without a label were left out.` : '',
  ].join(' ');
}

/** One file with no scripts, which loads nothing. */
export function reportPage(report: Report): string {
  const { overall, distanceAgainstConfusion } = report;
  const classRows = report.classes.map(({ label, clips, precision, recall, f1 }) => [
    label,
    clips,
    percent(precision),
    percent(recall),
    decimal(f1, 2),
  ]);
  return markup`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <title>Handshape evaluation</title><style>${STYLE}</style>
    <h1>Handshape evaluation</h1>
    <p>${describe(report.conditions)} Intervals come from resampling signers. ECE is the expected calibration error, over ten bins.</p>
    ${scoreTable('Set', { 'All clips': overall })}
    <p>"Not an ASL handshape" was the likeliest answer for ${percent(overall.none.handshapesRejected)}% of these${
      overall.none.clips > 0
        ? `, and for ${percent(overall.none.rejected)}% of the ${overall.none.clips} clips labelled so`
        : ''
    }.</p>
    <h2>Breakdowns</h2>
    ${GROUPINGS.map(
      (
        grouping,
      ) => markup`<details ${grouping === 'signer' ? '' : 'open'}><summary>${TITLES[grouping]}</summary>
        ${scoreTable(TITLES[grouping], report.by[grouping])}</details>`,
    )}
    <h2>Calibration and biomechanics</h2>
    <div class="plots">
      ${calibrationPlot(report.calibration)}
      ${MEASURES.map((name) => histogramPlot(TITLES[name], report.biomechanics[name]))}
      ${confusionAgainstDistancePlot(distanceAgainstConfusion.pairs, distanceAgainstConfusion.spearman)}
    </div>
    <h2>Confusions</h2>
    ${confusionPlot(report.confusion)}
    <h2>Handshapes</h2>
    ${table(['Handshape', 'Clips', 'Precision %', 'Recall %', 'F1'], classRows)}
    </html>`.text;
}
