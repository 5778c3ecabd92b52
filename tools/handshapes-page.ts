import { HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from '../src/inventory/handshapes.ts';
import { PAPER_LABELS } from '../src/inventory/labels.ts';
import { isVerified, REFERENCES } from '../src/inventory/references.ts';

function row(id: HandshapeId): string {
  const { name, description, variants = [] } = HANDSHAPES[id];
  const { holds, signs, people } = REFERENCES[id].evidence;
  const cells = [
    `\`${id}\`${PAPER_LABELS.includes(id) ? ' †' : ''}`,
    name,
    description,
    variants.map((variant) => variant.description).join(' '),
    isVerified(id) ? `${holds} / ${signs} / ${people}` : '**unverified**',
  ];
  return `| ${cells.join(' | ')} |`;
}

export const handshapesPage = (): string => `# Handshapes

The 58 handshapes of ASL-LEX 2.0, under its labels, and the fingerspelled fists \`m\` and \`n\`. A clip may also be
labelled \`none\`: no ASL handshape. † marks the 37 that the model \`paper\` knows.

The descriptions, variants and reference poses are model-labelled, and no Deaf signer has reviewed them. The last
column counts the real training examples behind each shape: held, in moving signs, and the signer ids they came
from. An unverified shape has none, so its pose and its recognition rest on ASL-LEX's features alone.

![The reference pose of each shape, from the front and from the thumb's side](images/handshapes.webp)

\`npm run docs\` writes this page and its picture from \`src/inventory\`.

| Label | Name | How it is formed | Also accepted | Holds / signs / people |
| --- | --- | --- | --- | --- |
${HANDSHAPE_IDS.map(row).join('\n')}
`;
