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
  modulePathIgnorePatterns: ['<rootDir>/cypress/', '<rootDir>/.porchlight/', '<rootDir>/dist/'],
  transform: { '\\.(tsx?|m?js)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`/node_modules/(?!(${moduleOnlyPackages.join('|')})/)`],
  moduleNameMapper: {
    '\\.css$': '<rootDir>/tools/testing/class-names.js',
    '^@porchlight/shared/(.*)$': '<rootDir>/shared/src/$1',
  },
  setupFiles: ['<rootDir>/tools/testing/setup.js'],
  testTimeout: 120_000,
};
