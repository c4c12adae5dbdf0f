const { mkdirSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { bundleForNode } = require('./src/build/node-bundle');

const root = join(__dirname, '..');
const folder = join(root, 'dist');

/** Bundles the command into dist/. */
module.exports = async function compileCommand() {
  const { code } = await bundleForNode({ entry: 'tools/src/cli/main.ts', folder, root });
  // Another command may be starting at this moment, and must not read half a file.
  const draft = join(folder, `porchlight.js.${process.pid}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, code);
  renameSync(draft, join(folder, 'porchlight.js'));
};
