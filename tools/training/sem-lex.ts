// The experiments of the Sem-Lex paper, with SL-GCN.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from '../../src/cli/prepare.ts';
import { runSignTrial } from '../../src/cli/trials.ts';
import { decimal, percent } from '../../src/evaluation/markup.ts';
import type { RankScores, SignReport } from '../../src/evaluation/sign-report.ts';
import { splitOf } from '../../src/formats/clip.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { Random } from '../../src/hand/random.ts';
import { mean } from '../../src/hand/statistics.ts';
import { FEATURES } from '../../src/inventory/features.ts';
import { python } from './python.ts';
import { subset, type WorkspaceOptions } from './workspace.ts';

const SL_GCN = ['--network=sl-gcn', '--batch=64', '--learning-rate=0.01', '--weight-decay=0.02', '--augmentation=0.5'];
const FINE_TUNING_SHARE = 0.08;

/** These training clips are kept back, to test on signers that the model has seen. */
const HELD_BACK = 0.06;

const HEADS = {
  'gloss alone': 'gloss',
  'gloss, handshape and minor location': 'gloss,Handshape,MinorLocation',
  'gloss and all features': 'gloss,features',
};

const ranks = ({ top1, top3, meanReciprocalRank }: RankScores): string => `${percent(top1)} / ${percent(top3)} / ${decimal(meanReciprocalRank, 2)}`;

export async function semLex(paths: string[], { work, lexicon, steps }: WorkspaceOptions & { steps: string }): Promise<void> {
  if (!lexicon) throw new InputError("The features need ASL-LEX's table. Name it with --lexicon.");
  const folder = join(work, 'sem-lex');
  const [train, val] = [join(folder, 'train'), join(folder, 'val')];
  const signs = [await subset(paths, join(folder, 'signs.parquet'), (clip) => clip.frames > 1 && clip.source === 'wlasl')];
  const [random, heldBack] = [new Random(0), new Set<string>()];
  const seen = await subset(signs, join(folder, 'seen.parquet'), (clip) => splitOf(clip) === 'train' && random.chance(HELD_BACK) && Boolean(heldBack.add(clip.id)));
  const unseen = await subset(signs, join(folder, 'unseen.parquet'), (clip) => splitOf(clip) === 'test');
  const rest = await subset(signs, join(folder, 'rest.parquet'), (clip) => !heldBack.has(clip.id));
  await prepare([rest], { output: train, split: 'train', lexicon });
  await prepare([rest], { output: val, split: 'val', lexicon });

  const modelOf = (name: string): string => join(folder, name.replaceAll(/\W+/g, '-'));
  const trainAndScore = (name: string, files: string[], ...flags: string[]): Promise<SignReport> => {
    const model = modelOf(name);
    if (!existsSync(join(model, 'parity.json')))
      python('handshape_training', 'signs', '--train', train, '--val', val, '--work', model, '--output', model, ...SL_GCN, ...flags);
    return runSignTrial(files, { model, lexicon });
  };

  const [glosses, byExamples]: Record<string, Record<string, string>>[] = [{}, {}];
  for (const [name, heads] of Object.entries(HEADS)) {
    const { overall, by } = await trainAndScore(name, [unseen], `--heads=${heads}`, `--steps=${steps}`);
    const onSeen = await runSignTrial([seen], { model: modelOf(name) });
    glosses![name] = { [`unseen (${overall.gloss.clips})`]: ranks(overall.gloss), [`seen (${onSeen.overall.gloss.clips})`]: ranks(onSeen.overall.gloss), features: percent(overall.featureMean) };
    for (const [examples, { gloss }] of Object.entries(by.trainingExamples)) (byExamples![`${examples} (${gloss.clips})`] ??= {})[name] = percent(gloss.top1);
  }
  console.table(glosses);
  console.table(byExamples);

  const tuning = [`--fine-tune=${join(modelOf('gloss alone'), 'checkpoint.pt')}`, `--steps=${Math.ceil(FINE_TUNING_SHARE * Number(steps))}`, '--feature-weight=1'];
  const together = (await trainAndScore('all at once', [unseen], '--heads=features', ...tuning)).overall;
  const features: Record<string, Record<string, string>> = {};
  const alone = [];
  for (const name of FEATURES) {
    const scores = (await trainAndScore(name, [unseen], `--heads=${name}`, ...tuning)).overall.features[name]!;
    alone.push(scores.top1);
    features[name] = { 'one at a time': ranks(scores), 'all at once': ranks(together.features[name]!) };
  }
  console.table({ ...features, Mean: { 'one at a time': percent(mean(alone)), 'all at once': percent(together.featureMean) } });
}
