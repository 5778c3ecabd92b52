import { sum } from '../hand/statistics.ts';
import { decimal, markup, percent, type Content, type Markup } from './markup.ts';
import type { Histogram, Pair, Report } from './report.ts';
import type { CalibrationBin } from './scores.ts';

const AREA = { left: 52, right: 340, top: 12, bottom: 212 };

interface Axis {
  title: string;
  /** Every axis starts at 0. */
  end: number;
}

type Scale = (value: number) => number;

function chart(caption: string, across: Axis, up: Axis, marks: (x: Scale, y: Scale) => Content): Markup {
  const { left, right, top, bottom } = AREA;
  const x: Scale = (value) => Number((left + (value / across.end) * (right - left)).toFixed(1));
  const y: Scale = (value) => Number((bottom - (value / up.end) * (bottom - top)).toFixed(1));
  const ticks = ({ end }: Axis): number[] => [0, 1, 2, 3, 4].map((quarter) => (quarter * end) / 4);
  return markup`<figure><svg viewBox="0 0 360 256" role="img" aria-label="${caption}">
    ${ticks(up).map(
      (tick) => markup`<path class="grid" d="M${left} ${y(tick)}H${right}"/>
        <text x="${left - 6}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
    )}
    ${ticks(across).map((tick) => markup`<text x="${x(tick)}" y="${bottom + 16}" text-anchor="middle">${tick}</text>`)}
    <text x="${(left + right) / 2}" y="${bottom + 38}" text-anchor="middle">${across.title}</text>
    <text transform="translate(12 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${up.title}</text>
    ${marks(x, y)}
  </svg><figcaption>${caption}</figcaption></figure>`;
}

/** An axis end that holds every value and falls into four whole ticks. */
const endFor = (values: number[]): number => 4 * Math.ceil(Math.max(1, ...values) / 4);

export function calibrationPlot(bins: CalibrationBin[]): Markup {
  const most = Math.max(...bins.map(({ clips }) => clips));
  return chart(
    'Accuracy against confidence. A calibrated model lies on the diagonal; larger dots hold more clips.',
    { title: 'Confidence, %', end: 100 },
    { title: 'Accuracy, %', end: 100 },
    (x, y) => [
      markup`<path class="grid" d="M${x(0)} ${y(0)}L${x(100)} ${y(100)}"/>`,
      bins.map(
        ({ clips, confidence, accuracy }) =>
          markup`<circle cx="${x(100 * confidence)}" cy="${y(100 * accuracy)}" r="${decimal(2 + 7 * Math.sqrt(clips / most), 1)}">
            <title>${clips} clips, ${percent(accuracy)}% right</title></circle>`,
      ),
    ],
  );
}

export function histogramPlot(title: string, { counts, binWidth, median }: Histogram): Markup {
  return chart(
    `${title}: median ${decimal(median, 0)}°.`,
    { title: 'Degrees', end: counts.length * binWidth },
    { title: 'Clips', end: endFor(counts) },
    (x, y) =>
      counts.map(
        (count, bin) =>
          markup`<path d="M${x(bin * binWidth)} ${y(0)}V${y(count)}H${x((bin + 0.9) * binWidth)}V${y(0)}"/>`,
      ),
  );
}

export function confusionAgainstDistancePlot(pairs: Pair[], spearman: number): Markup {
  return chart(
    `Each dot is a pair of shapes. Spearman's ρ is ${decimal(spearman, 2)}.`,
    {
      title: 'Distance between reference poses, degrees',
      end: endFor(pairs.map(({ distance }) => distance)),
    },
    { title: 'Confused, %', end: endFor(pairs.map(({ confusion }) => 100 * confusion)) },
    (x, y) =>
      pairs.map(
        ({ shapes, distance, confusion }) =>
          markup`<circle cx="${x(distance)}" cy="${y(100 * confusion)}" r="2.5" opacity="0.5"><title>${shapes.join(' and ')}</title></circle>`,
      ),
  );
}

export function confusionPlot({ labels, counts }: Report['confusion']): Markup {
  const [margin, cell] = [100, 14];
  const at = (index: number): number => margin + index * cell;
  const cells = counts.map((row, label) =>
    row.map((count, answer) =>
      count === 0
        ? ''
        : markup`<rect x="${at(answer)}" y="${at(label)}" width="${cell - 1}" height="${cell - 1}"
            opacity="${decimal(0.1 + (0.9 * count) / sum(row), 2)}"><title>${labels[label]!} read as ${labels[answer]!}: ${count}</title></rect>`,
    ),
  );
  const names = labels.map(
    (label, index) => markup`<text x="${margin - 4}" y="${at(index) + 10}" text-anchor="end">${label}</text>
      <text transform="translate(${at(index) + 10} ${margin - 4}) rotate(-90)">${label}</text>`,
  );
  const size = at(labels.length);
  return markup`<figure><svg viewBox="0 0 ${size} ${size}" style="max-width:${size}px" role="img" aria-label="Confusion matrix">
    ${names}${cells}</svg><figcaption>Rows are labels and columns answers. A stronger colour is a larger share of the row.</figcaption></figure>`;
}
