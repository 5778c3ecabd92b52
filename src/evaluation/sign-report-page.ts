import { decimal, markup, percent } from './markup.ts';
import { page, namedRows } from './page.ts';
import { SIGN_GROUPINGS, type RankScores, type SignReport, type SignScores } from './sign-report.ts';

const TITLES = { file: 'File', signer: 'Signer', trainingExamples: 'Training examples of the gloss' };

const rankColumns = ({
  clips,
  top1,
  top3,
  top10,
  meanReciprocalRank,
}: RankScores): Record<string, string> => ({
  Clips: String(clips),
  'Top-1 %': percent(top1),
  'Top-3 %': percent(top3),
  'Top-10 %': percent(top10),
  MRR: decimal(meanReciprocalRank, 3),
});

/** One row of figures, under the headings that the page and the terminal share. */
export const signColumns = (scores: SignScores): Record<string, string> => ({
  ...rankColumns(scores.gloss),
  'Features %': percent(scores.featureMean),
  'Handshape %': percent(scores.features.Handshape?.top1 ?? NaN),
  'No match %': percent(scores.unmatched),
});

export const signReportPage = ({ conditions, overall, by }: SignReport): string =>
  page(
    'Sign lookup evaluation',
    markup`<p>${Object.entries(conditions).map(([name, value]) => `${name}: ${String(value)}. `)}
      Top-k and the mean reciprocal rank (MRR) are of the gloss, except in the table of features.</p>
    ${namedRows('Set', { 'All clips': overall }, signColumns)}
    <h2>Features</h2>
    ${namedRows('Feature', overall.features, rankColumns)}
    ${SIGN_GROUPINGS.map((grouping) => markup`<h2>${TITLES[grouping]}</h2>${namedRows(TITLES[grouping], by[grouping], signColumns)}`)}`,
  );
