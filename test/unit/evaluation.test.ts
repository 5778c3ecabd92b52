import { describe, expect, it } from 'vitest';
import type { Outcome } from '../../src/evaluation/outcome.ts';
import { reportPage } from '../../src/evaluation/report-page.ts';
import { buildReport, spearman } from '../../src/evaluation/report.ts';
import { score } from '../../src/evaluation/scores.ts';
import type { Label } from '../../src/inventory/labels.ts';

const outcome = (label: Label, answer: Label | undefined, more: Partial<Outcome> = {}): Outcome => ({
  file: 'f',
  source: 's',
  signer: 'one',
  hand: 'right',
  labelBasis: 'letter',
  label,
  answer,
  confidence: 0.95,
  rank: label === answer ? 1 : 2,
  rejected: false,
  measures: {},
  ...more,
});

const CONDITIONS = { model: 'default', live: false, mirror: false, jitter: 0, unlabelledClips: 0 };

describe('scores', () => {
  const outcomes = [
    outcome('a', 'a'),
    outcome('a', 'a'),
    outcome('a', 'm', { confidence: 0.45 }),
    outcome('m', 'm', { confidence: 0.45, rejected: true }),
    outcome('m', undefined, { confidence: 0, rank: Infinity }),
    outcome('none', 'a', { rejected: true }),
    outcome('none', 'a'),
  ];

  it('match a count made on paper', () => {
    expect(score(outcomes)).toEqual({
      clips: 5,
      signers: 1,
      top1: 3 / 5,
      top1Interval: null,
      top3: 4 / 5,
      top5: 4 / 5,
      macroF1: expect.closeTo((0.8 + 0.5) / 2),
      calibrationError: expect.closeTo((2 * 0.05 + 2 * 0.05) / 5, 6),
      paperClasses: { clips: 3, top1: 2 / 3 },
      none: { clips: 2, rejected: 1 / 2, handshapesRejected: 1 / 5 },
    });
    expect(buildReport(outcomes, CONDITIONS).confusion).toEqual({
      labels: ['a', 'm'],
      counts: [
        [2, 1],
        [0, 1],
      ],
    });
  });

  it('have a wide interval when signers differ, however many clips there are', () => {
    const of = (isRight: (index: number) => boolean) =>
      score(
        Array.from({ length: 400 }, (_, index) =>
          outcome('a', isRight(index) ? 'a' : 's', { signer: `${index % 4}` }),
        ),
      );
    expect(of((index) => index < 200).top1Interval).toEqual([0.5, 0.5]);
    expect(of((index) => index % 2 === 0).top1Interval).toEqual([0, 1]);
  });

  it('correlate by rank, sharing ties', () => {
    expect(spearman([1, 2, 30], [9, 4, 1])).toBeCloseTo(-1);
    expect(spearman([1, 2, 3, 4], [0, 0, 0, 5])).toBeCloseTo(0.7746, 4);
  });
});

describe('the report page', () => {
  it('keeps a file’s text as text', () => {
    const page = reportPage(buildReport([outcome('a', 'a', { signer: '<script>x</script>' })], CONDITIONS));
    expect(page).toContain('&lt;script&gt;x');
    expect(page).not.toMatch(/<script|https?:/);
  });

  it('draws without NaN when there is nothing to plot', () => {
    expect(reportPage(buildReport([outcome('none', 'a')], CONDITIONS))).not.toMatch(/NaN|Infinity|undefined/);
  });
});
