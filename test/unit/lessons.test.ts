import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FeedbackTimer } from '../../src/coach/feedback.ts';
import { CANT_TELL, type Judgement } from '../../src/coach/judge.ts';
import { LessonRun } from '../../src/coach/lesson-run.ts';
import { LESSONS, lessonSteps, spellingSteps, type Step } from '../../src/coach/lessons.ts';
import { confusions, dueTargets, standings } from '../../src/coach/progress.ts';
import type { Result } from '../../src/coach/records.ts';
import { readProgress, writeProgress } from '../../src/formats/progress-file.ts';
import { HANDSHAPE_IDS, type HandshapeId } from '../../src/inventory/handshapes.ts';
import { isVerified } from '../../src/inventory/references.ts';
import { ANY, searchShapes, type Query } from '../../src/inventory/search.ts';
import { shapeTarget, TARGETS } from '../../src/inventory/targets.ts';
import { planFor } from '../../src/ui/practice/lesson-plan.ts';
import { moved, posed } from '../support/hands.ts';

const CORRECT: Judgement = { verdict: 'correct' };
const notYet = (text: string): Judgement => ({
  verdict: 'not-yet',
  hint: { finger: 'ring', direction: 'bend', text },
});
const DAY = 86_400_000;

describe('feedback', () => {
  const play = (judgementAt: (timeMs: number) => Judgement, untilMs: number) => {
    const timer = new FeedbackTimer();
    return Array.from({ length: untilMs / 50 }, (_, frame) =>
      timer.update(judgementAt(50 * frame), 50 * frame),
    );
  };

  it('keeps a correction up long enough to read, but gives way at once to a right hand', () => {
    const words = play((time) => (time < 600 ? notYet('A') : time < 4000 ? notYet('B') : CORRECT), 4100).map(
      ({ shown }) => shown.hint?.text ?? shown.verdict,
    );
    expect([words[2], words[10], words[50], words[60], words[80]]).toEqual([
      'cant-tell',
      'A',
      'A',
      'B',
      'correct',
    ]);
  });

  it('confirms a hold through one bad frame, but not through a break', () => {
    expect(play((time) => (time === 300 ? CANT_TELL : CORRECT), 800).at(-1)!.held).toBe(1);
    expect(play((time) => (time >= 300 && time < 600 ? CANT_TELL : CORRECT), 1000).at(-1)!.held).toBeLessThan(
      0.6,
    );
  });
});

describe('a lesson', () => {
  function start(steps: Step[]) {
    const run = new LessonRun(steps, () => {});
    let timeMs = 0;
    const show = (
      judgement: Judgement,
      forMs: number,
      { named = undefined as HandshapeId | undefined, x = 0, timed = true } = {},
    ) => {
      const latest = { timeMs, hand: moved(posed('l'), x, 0), other: undefined };
      for (const endMs = timeMs + forMs; timeMs < endMs; timeMs += 50)
        run.update({ timeMs, judgement, seen: { latest, named } }, timed);
    };
    return { run, show, outcomes: () => run.results.map(({ outcome }) => outcome) };
  }
  const steps = lessonSteps([shapeTarget('v'), shapeTarget('l')]);

  it('advances by itself from copying to recall, and notes help and confusions', () => {
    const { run, show, outcomes } = start(steps);
    show(notYet('A'), 2000, { named: 'w' });
    for (let step = 0; step < 3; step++) show(CORRECT, 1450);
    expect(run.isHelping).toBe(false);
    show(notYet('A'), 7000);
    show(CORRECT, 1450);
    expect(outcomes()).toEqual(['copied', 'copied', 'recalled', 'helped']);
    expect(run.results.map(({ confusedWith }) => confusedWith)).toEqual(['w', null, null, null]);
    expect(run.step).toBeUndefined();
  });

  it('runs out of time only with the timer on, and never blames the learner for the camera', () => {
    const { show, outcomes } = start(steps);
    show(notYet('A'), 20_100);
    show(CANT_TELL, 20_100);
    show(notYet('A'), 90_000, { timed: false });
    expect(outcomes()).toEqual(['missed', 'skipped']);
  });

  it('counts a double letter only after a slide or a release', () => {
    const { show, outcomes } = start(spellingSteps('lll').steps);
    show(CORRECT, 3000);
    show(CANT_TELL, 100);
    show(CORRECT, 3000);
    expect(outcomes()).toHaveLength(1);
    show(CORRECT, 4000, { x: 0.25 });
    expect(outcomes()).toHaveLength(2);
    show(CANT_TELL, 300, { x: 0.25 });
    show(CORRECT, 1000, { x: 0.25 });
    expect(outcomes()).toHaveLength(3);
  });

  it('exists for every verified shape, letter and digit, and for no unverified shape', () => {
    const taught = new Set(LESSONS.flatMap(({ targets }) => targets));
    expect(taught).toEqual(new Set(TARGETS.filter(({ handshape }) => isVerified(handshape))));
  });

  it('comes from a link, which may hold anything', () => {
    const plan = planFor({ shapes: 'V, paw,v', words: 'Zoë’s 2! 你' }, [], 0);
    expect(plan.steps.map(({ target }) => target.id).join(' ')).toBe(
      'v v letter:Z letter:O letter:E letter:S digit:2',
    );
    expect(plan.problem).toMatch(/paw, 你$/);
    expect(planFor({ words: 'a'.repeat(1e6) }, [], 0).problem).toContain('at most');
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        const { steps, problem } = planFor({ shapes: text, words: text }, [], 0);
        return (
          steps.every(({ target }) => TARGETS.includes(target)) && (steps.length > 0 || problem !== undefined)
        );
      }),
    );
  });
});

describe('progress', () => {
  const result = (
    day: number,
    target: string,
    outcome: Result['outcome'],
    confusedWith: HandshapeId | null = null,
  ): Result => ({
    id: `${day} ${target}`,
    at: day * DAY,
    target,
    outcome,
    confusedWith,
  });
  const results = [
    ...[0, 1, 8, 40].map((day) => result(day, 'v', 'recalled')),
    ...[0, 1, 8].map((day) => result(day, 'letter:M', 'missed', 'n')),
    result(40, 'l', 'copied', '1'),
    result(40, 'y', 'skipped'),
    result(40, 'closed_e', 'missed'),
  ];

  it('spaces what is remembered, and brings back what is not', () => {
    const all = standings(results);
    expect(all.map(({ target, mastery }) => [target.id, mastery])).toEqual([
      ['letter:M', 'Learning'],
      ['l', 'Learning'],
      ['v', 'Mastered'],
    ]);
    expect(dueTargets(all, 45 * DAY).map(({ id }) => id)).toEqual(['letter:M', 'l']);
    expect(standings(results.toReversed())).toEqual(all);
  });

  it('counts the learner’s own confusions', () => {
    expect(confusions(results).map(({ target, made, times }) => [target.id, made, times])).toEqual([
      ['letter:M', 'n', 3],
      ['l', '1', 1],
    ]);
  });

  const records = {
    results,
    taught: [{ id: 't', at: 1, name: '=Mine', handshape: null, examples: [[...posed('v')]] }],
  };
  const file = writeProgress(records);

  it('survives export and import, also after an editor added a byte-order mark', async () => {
    expect(await readProgress(new Blob(['\ufeff', file]))).toEqual(records);
  });

  it('opens a file in format 1', async () => {
    const stored =
      '{"format":"handshape-progress","version":1,"results":[{"id":"0 v","at":0,"target":"v","outcome":"recalled","confusedWith":null}],"taught":[]}';
    expect(await readProgress(new Blob([stored]))).toEqual({ results: [results[0]], taught: [] });
  });

  it.each([
    [file.slice(0, 200), 'not JSON'],
    ['[1]', 'not a Handshape progress export'],
    [file.replace('"version":1', '"version":2'), 'newer version'],
    [file.replace('"target":"l"', '"target":"paw"'), 'results.7.target: is not a known'],
    [
      writeProgress({ ...records, taught: [{ ...records.taught[0]!, examples: [Array(63).fill(0)] }] }),
      'taught.0.examples.0: is not a hand',
    ],
  ])('refuses a bad import, and says why (%#)', async (text, message) => {
    await expect(readProgress(new Blob([text]))).rejects.toThrow(message);
  });
});

describe('the Library’s search', () => {
  const ids = (query: Partial<Query>) => searchShapes({ ...ANY, ...query }).map(({ id }) => id);

  it('finds shapes by name, letter, digit and English word', () => {
    expect(new Set(ids({}))).toEqual(new Set(HANDSHAPE_IDS));
    expect(
      ['open b', 'CLAW', 'k', 'letter X', '6', 'mother', 'thank you'].map((text) => ids({ text })[0]),
    ).toEqual(['open_b', 'curved_5', 'p', 'bent_1', 'w', '5', 'open_b']);
    expect(ids({ text: 'zzzz' })).toEqual([]);
  });

  it('filters by what the fingers do, not by which are selected', () => {
    expect(ids({ fingers: ['little'] }).sort()).toEqual(['i', 'y']);
    expect(
      ids({ fingers: ['index', 'middle'], flexion: 'straight', spacing: 'apart', thumb: 'out' }),
    ).toEqual(['3']);
  });
});
