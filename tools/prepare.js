// npm runs this when a checkout is installed or packed, and for an install from a git URL.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');

async function prepare() {
  // An installed Porchlight is built already. `new remote` packs it again, and npm 10 then runs this.
  if (!existsSync(join(__dirname, 'compile.js'))) return;
  if (!existsSync(join(root, 'node_modules/esbuild'))) {
    throw new Error('Porchlight is built with its own dependencies. Run "npm ci" first.');
  }
  const { compile } = require('./compile');
  await compile('tools/src/cli/main.ts', join(root, 'dist/porchlight.js'));
  const emulatorBuilder = join(root, 'dist/bundle-auth-emulator.js');
  await compile('local/src/auth-emulator/bundle.ts', emulatorBuilder);
  await require(emulatorBuilder).bundleAuthEmulator();
}

prepare().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
