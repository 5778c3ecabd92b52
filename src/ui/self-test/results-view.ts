import { html, type TemplateResult } from 'lit';
import { groupBy } from '../../hand/statistics.ts';
import { HANDSHAPES } from '../../inventory/handshapes.ts';
import { MODEL_NAMES } from '../../recognizer/choices.ts';
import { href } from '../shared/route.ts';
import { saveFile } from '../shared/save-file.ts';
import { MODEL_TITLES } from '../shared/titles.ts';
import { answersCsv, recordingsParquet, type Answer, type Recording } from './self-test.ts';

function accuracy(answers: Answer[]): string {
  const known = answers.filter(({ isKnown }) => isKnown);
  const right = known.filter(({ isRight }) => isRight).length;
  return known.length === 0
    ? '–'
    : `${right} of ${known.length} (${Math.round((100 * right) / known.length)}%)`;
}

function cell({ best, isRight, isKnown }: Answer): string {
  if (!isKnown) return 'Does not know it';
  return isRight ? '✓ Right' : `✗ ${best ? HANDSHAPES[best.handshape].name : 'No answer'}`;
}

export function resultsView(recordings: readonly Recording[], answers: Answer[]): TemplateResult {
  const byModel = groupBy(answers, ({ model }) => model);
  const wrongCount = (row: Answer[]): number =>
    row.filter(({ isRight, isKnown }) => isKnown && !isRight).length;
  const rows = [...groupBy(answers, ({ target }) => target)].sort(
    ([, a], [, b]) => wrongCount(b) - wrongCount(a),
  );
  return html`<div class="page">
    <h2>How the models did on your hand</h2>
    <p>
      A cross is followed by the shape that the model saw. Shapes that a model does not know are left out of
      its score.
    </p>
    <table>
      <thead>
        <tr>
          <th>You made</th>
          ${MODEL_NAMES.map((model) => html`<th>${MODEL_TITLES[model]} model</th>`)}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th>Accuracy</th>
          ${MODEL_NAMES.map((model) => html`<td><b>${accuracy(byModel.get(model) ?? [])}</b></td>`)}
        </tr>
        ${rows.map(
          ([target, row]) =>
            html`<tr>
              <th>${target.title}</th>
              ${row.map((answer) => html`<td>${cell(answer)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    <div class="row">
      <button @click=${() => saveFile('self-test', 'csv', answersCsv(answers))}>Export CSV</button>
      <button @click=${async () => saveFile('self-test', 'parquet', await recordingsParquet(recordings))}>
        Export clips
      </button>
      <a class="button" href=${href('self-test')}>Test again</a>
    </div>
    <p class="note">
      These results are not stored. Clips hold the positions of your joints, and no pictures.
    </p>
  </div>`;
}
