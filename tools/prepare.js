// npm runs this when a checkout is installed or packed, and for an install from a git URL.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const compileCommand = require('./compile-command');
const { loadBundled } = require('./src/build/node-bundle');

const root = join(__dirname, '..');

async function prepare() {
  if (!existsSync(join(root, 'node_modules/esbuild'))) {
    throw new Error('Porchlight is built with its own dependencies. Run "npm ci" first.');
  }
  await compileCommand();
  const { exports } = await loadBundled({ entry: '@porchlight/functions', folder: root, root });
  await exports.bundleAuthEmulator();
}

prepare().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
