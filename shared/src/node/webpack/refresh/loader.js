/** Gives a module the two functions that swc's refresh transform calls. */
module.exports = function refreshLoader(source, map) {
  // Two parts that bundle one file still have components of their own.
  const id = JSON.stringify(`${this.getOptions().part} ${this.resourcePath} `);
  // On one line, so that the source map's lines stay true.
  const before =
    'const $RefreshSig$ = ReactRefresh.createSignatureFunctionForTransform;' +
    `const $RefreshReg$ = (type, name) => ReactRefresh.register(type, ${id} + name);`;
  // React can swap components in place. A change to any other export must reach its importers.
  const after = `
    const $exported$ = Object.values(__webpack_module__.exports);
    if ($exported$.length > 0 && $exported$.every(ReactRefresh.isComponent)) {
      import.meta.webpackHot.accept();
    }`;
  this.callback(null, before + source + after, map);
};
