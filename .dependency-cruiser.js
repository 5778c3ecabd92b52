/** From the top down. A folder may import from its own layer and from those below. */
const LAYERS = [
  ['ui', 'cli', 'headless', 'library'],
  ['evaluation', 'benchmark'],
  ['pipeline', 'capture', 'tracker', 'storage', 'offline'],
  ['recognizer', 'coach', 'avatar', 'formats', 'workers'],
  ['inventory'],
  ['hand'],
];

const folders = (names) => `^src/(${names.join('|')})/`;

const onlyImporter = (folder, library) => ({
  name: `only-${folder}-imports-${library}`,
  from: { pathNot: folders([folder]) },
  to: { path: library },
});

const rules = [
  ...LAYERS.slice(1).map((layer, index) => ({
    name: `${layer[0]}-imports-downward`,
    from: { path: folders(layer) },
    to: { path: folders(LAYERS.slice(0, index + 1).flat()) },
  })),
  onlyImporter('recognizer', 'onnxruntime-web'),
  onlyImporter('tracker', '@mediapipe'),
  {
    name: 'only-cli-imports-node',
    from: { pathNot: [folders(['cli']), '^src/library/node'] },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'ui-and-cli-stay-apart', from: { path: folders(['ui']) }, to: { path: folders(['cli']) } },
  { name: 'source-stands-alone', from: { path: '^src/' }, to: { path: '^(tools|test)/' } },
  { name: 'no-cycles', from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
