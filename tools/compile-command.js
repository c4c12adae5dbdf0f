// Bundles the command into dist/. Packages stay outside the bundle and load when first used.
const { mkdirSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildSync } = require('esbuild');

const root = join(__dirname, '..');
const target = join(root, 'dist/porchlight.js');

const { outputFiles } = buildSync({
  absWorkingDir: root,
  entryPoints: ['tools/src/cli.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  packages: 'external',
  alias: { '@porchlight/shared': './shared/src' },
  supported: { 'dynamic-import': false },
  write: false,
});

// Another command may be starting at this moment, and must not read half a file.
const draft = `${target}.${process.pid}`;
mkdirSync(join(root, 'dist'), { recursive: true });
writeFileSync(draft, outputFiles[0].contents);
renameSync(draft, target);
