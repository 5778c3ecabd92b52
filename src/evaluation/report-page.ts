import { decimal, markup, percent } from './markup.ts';
import { GROUPINGS, MEASURES } from './outcome.ts';
import { namedRows, page, table } from './page.ts';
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

function describe({ model, live, mirror, jitter, fps, portrait, unlabelledClips }: Conditions): string {
  return [
    `Model: ${model}.`,
    live ? 'Each clip was replayed through Live.' : 'Each clip was read whole.',
    mirror ? 'Clips were mirrored.' : '',
    jitter > 0 ? `Noise of ${jitter} palm lengths was added.` : '',
    fps ? `Clips were thinned to ${fps} frames a second.` : '',
    portrait ? 'Clips were cropped to portrait.' : '',
    unlabelledClips > 0 ? `${unlabelledClips} clips without a label were left out.` : '',
  ].join(' ');
}

export function reportPage(report: Report): string {
  const { overall, distanceAgainstConfusion } = report;
  const classRows = report.classes.map(({ label, clips, precision, recall, f1 }) => [
    label,
    clips,
    percent(precision),
    percent(recall),
    decimal(f1, 2),
  ]);
  return page(
    'Handshape evaluation',
    markup`<p>${describe(report.conditions)} Intervals come from resampling signers. ECE is the expected calibration error, over ten bins.</p>
    ${namedRows('Set', { 'All clips': overall }, scoreColumns)}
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
        ${namedRows(TITLES[grouping], report.by[grouping], scoreColumns)}</details>`,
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
    ${table(['Handshape', 'Clips', 'Precision %', 'Recall %', 'F1'], classRows)}`,
  );
}
