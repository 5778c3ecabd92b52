import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reportPage, scoreColumns } from '../evaluation/report-page.ts';
import { signColumns, signReportPage } from '../evaluation/sign-report-page.ts';
import { isSignModel } from './model-files.ts';
import { runSignTrial, runTrial, type Trial } from './trials.ts';

const summarise = <Scores>(byFile: Record<string, Scores>, columns: (scores: Scores) => object): object =>
  Object.fromEntries(Object.entries(byFile).map(([file, scores]) => [file, columns(scores)]));

async function score(
  paths: string[],
  trial: Trial,
): Promise<{ report: object; page: string; summary: object }> {
  if (await isSignModel(trial.model)) {
    const report = await runSignTrial(paths, trial);
    return { report, page: signReportPage(report), summary: summarise(report.by.file, signColumns) };
  }
  const report = await runTrial(paths, trial);
  return { report, page: reportPage(report), summary: summarise(report.by.file, scoreColumns) };
}

export async function evaluate(
  paths: string[],
  { output, json, ...trial }: Trial & { output: string; json?: boolean },
): Promise<void> {
  const { report, page, summary } = await score(paths, trial);
  const [jsonPath, pagePath] = [join(output, 'report.json'), join(output, 'report.html')];
  await mkdir(output, { recursive: true });
  await writeFile(jsonPath, `${JSON.stringify(report, null, 2)}\n`);
  await writeFile(pagePath, page);

  if (json) console.log(JSON.stringify(report));
  else console.table(summary);
  console.error(`Wrote ${jsonPath} and ${pagePath}`);
}
