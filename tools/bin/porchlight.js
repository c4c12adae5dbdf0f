#!/usr/bin/env node
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');

// A checkout that was installed with `ignore-scripts` has not been compiled.
if (!existsSync(`${__dirname}/../../dist/porchlight.js`)) {
  const { status } = spawnSync(process.execPath, [`${__dirname}/../prepare.js`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(1);
}
require('../../dist/porchlight.js');
