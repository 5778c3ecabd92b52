// Lists example signs for each handshape: npm run list-signs -- signdata.csv CLIPS...
import { readFile, writeFile } from 'node:fs/promises';
import { readClipFiles } from '../src/cli/clip-files.ts';
import { splitOf } from '../src/formats/clip.ts';
import { readTable } from '../src/formats/table.ts';
import { HANDSHAPE_IDS } from '../src/inventory/handshapes.ts';

/** Beside the signs that the model was trained on, each shape gets its commonest few. */
const COMMONEST = 4;

/** Not for a classroom. */
const LEFT_OUT = ['bra', 'burp', 'damn', 'dumb', 'poop', 'slave', 'square_idiot', 'stink', 'vomit'];

const [lexicon, ...clipPaths] = process.argv.slice(2) as [string, ...string[]];
const trained = new Set<string | null>();
for await (const { clip } of readClipFiles(clipPaths))
  if (splitOf(clip) === 'train') trained.add(clip.asllex_code);

const entries = readTable(await readFile(lexicon), lexicon, [
  'EntryID',
  'Code',
  'Handshape.2.0',
  'SignFrequency(M)',
])
  .map(({ cells }) => cells)
  .filter(({ EntryID }) => !LEFT_OUT.includes(EntryID))
  .sort((a, b) => (Number(b['SignFrequency(M)']) || 0) - (Number(a['SignFrequency(M)']) || 0));

const lines = HANDSHAPE_IDS.map((id) => {
  const own = entries.filter((entry) => entry['Handshape.2.0'] === id);
  const listed = own.filter(({ Code }, rank) => rank < COMMONEST || trained.has(Code));
  return `  "${id}": ${JSON.stringify(listed.map(({ EntryID }) => EntryID))}`;
});
await writeFile(new URL('../src/inventory/signs.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
