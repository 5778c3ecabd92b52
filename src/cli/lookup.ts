import { allFrames } from '../formats/footage.ts';
import { LONGEST_SIGN_VIDEO_MS, lookUp, type FeatureCandidate, type Lookup } from '../pipeline/lookup.ts';
import { rounded } from '../pipeline/result.ts';
import { readInputs } from './inputs.ts';
import { loadSignModel } from './model-files.ts';
import { percent, print, tableRow } from './output.ts';

const likeliest = (found: Lookup | undefined): [string, FeatureCandidate][] =>
  Object.entries(found?.features ?? {}).map(([name, [first]]) => [name, first!]);

function toJson(id: string, found: Lookup | undefined): string {
  return JSON.stringify({
    id,
    signs: (found?.signs ?? []).map(({ gloss, probability, entry }) => ({
      gloss,
      probability: rounded(probability),
      entry,
    })),
    features: Object.fromEntries(likeliest(found).map(([name, { value }]) => [name, value])),
    confidence: Object.fromEntries(
      likeliest(found).map(([name, { probability }]) => [name, rounded(probability)]),
    ),
    match: found?.isMatch ?? false,
    hand: found?.side ?? null,
  });
}

function toText(id: string, found: Lookup | undefined): string {
  if (!found) return tableRow(id, ['no hand']);
  const signs = found.signs.map(({ gloss, probability }) => `${gloss} ${percent(probability)}`).join(', ');
  return [
    tableRow(id, [found.isMatch ? signs : `nothing matches well (${signs})`]),
    ...likeliest(found).map(([name, { value, probability }]) =>
      tableRow(`  ${name}`, [`${value} ${percent(probability)}`]),
    ),
  ].join('\n');
}

export async function lookup(
  paths: string[],
  options: { model: string; top: number; json?: boolean },
): Promise<void> {
  const model = await loadSignModel(options.model);
  for await (const input of readInputs(paths, { withBody: true, longestMs: LONGEST_SIGN_VIDEO_MS })) {
    const found = await lookUp(
      model,
      'frames' in input ? input.frames : await allFrames(input.footage),
      options.top,
    );
    await print((options.json ? toJson : toText)(input.id, found));
  }
}
