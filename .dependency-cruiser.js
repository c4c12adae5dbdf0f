const TESTS = '\\.test\\.tsx?$|/testing/';
/** What a page loads. Everything that these import runs in a browser too. */
const BROWSER = [
  '^shell/src/',
  '^remote-[^/]+/src/(screens/|[^/]+$)',
  '^shared/src/(contract|firebase|ui|drawings|language|link-kit)/',
];

module.exports = {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'enter-a-package-by-its-name',
      severity: 'error',
      from: { path: '^([^/]+)/' },
      to: {
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased'],
        pathNot: '^($1/|package\\.json$)',
      },
    },
    {
      name: 'only-what-a-package-exports',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:|dist/porchlight\\.js$' },
    },
    {
      name: 'declare-what-you-import',
      severity: 'error',
      // The browser tests run on the root's tools, and a fixture in another remote's place.
      from: { pathNot: '^cypress/|/routed-remote/' },
      to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] },
    },
    {
      name: 'no-dev-dependency-at-run-time',
      severity: 'error',
      from: { path: '^[^/]+/(src|release)/', pathNot: TESTS },
      to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'parts-and-functions-know-only-shared',
      severity: 'error',
      from: { path: '^(shell|remote-[^/]+|functions|shared)/' },
      to: { path: '^(shell|remote-[^/]+|functions|tools)/', pathNot: '^$1/' },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { path: BROWSER, pathNot: `${TESTS}|/(language|link-kit)/release/` },
      to: {
        path: '^(node:)?(fs|path|os|crypto|module)$|^shared/src/(config|files|pictures|webpack|(language|link-kit)/release)/',
        dependencyTypesNot: ['type-only'],
      },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: {
      path: '^(functions/)?dist/|^\\.porchlight/|^cypress/node_modules/|/templates/common/',
    },
    // A circle of types is a circle too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
