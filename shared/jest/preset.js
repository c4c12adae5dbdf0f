const swc = {
  jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
  module: { type: 'commonjs' },
};
// These ship only as ES modules, which Jest cannot require on Node 20.
const moduleOnlyPackages = [
  'oauth4webapi',
  'fontkit',
  'brotli',
  'dfa',
  'linebreak',
  'restructure',
  'unicode-properties',
  'unicode-trie',
];

module.exports = {
  testMatch: ['**/*.test.{ts,tsx}'],
  transform: { '\\.(tsx?|m?js)$': [require.resolve('@swc/jest'), swc] },
  transformIgnorePatterns: [`/node_modules/(?!(${moduleOnlyPackages.join('|')})/)`],
  moduleNameMapper: { '\\.css$': require.resolve('./class-names') },
  setupFiles: [require.resolve('./setup')],
  testTimeout: 120_000,
};
