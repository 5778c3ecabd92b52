import { agreement, describeAgreement, type Labelled } from '../evaluation/agreement.ts';
import { readClipFiles } from './clip-files.ts';
import { tableRow } from './output.ts';

async function readLabelled(path: string): Promise<Labelled[]> {
  const labels = [];
  for await (const { clip } of readClipFiles([path]))
    labels.push({ ...clip, left: null, right: null, pose: null });
  return labels;
}

export async function compare(first: string, second: string, options: { json?: boolean }): Promise<void> {
  const result = agreement(await readLabelled(first), await readLabelled(second));
  if (options.json) return console.log(JSON.stringify(result));
  console.log(describeAgreement(result));
  for (const { id, labels } of result.disagreements) console.log(tableRow(id, labels));
}
