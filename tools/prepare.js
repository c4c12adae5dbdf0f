// npm runs this when a checkout is installed or packed, and for an install from a git URL.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { loadBundled } = require('./src/build/node-bundle');

const root = join(__dirname, '..');

async function prepare() {
  // An installed Porchlight is built already. `new remote` packs it again, and npm 10 then runs this.
  if (!existsSync(join(__dirname, 'compile-command.js'))) return;
  if (!existsSync(join(root, 'node_modules/esbuild'))) {
    throw new Error('Porchlight is built with its own dependencies. Run "npm ci" first.');
  }
  await require('./compile-command')();
  const { exports } = await loadBundled({ entry: '@porchlight/local', folder: root, root });
  await exports.bundleAuthEmulator();
}

prepare().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
