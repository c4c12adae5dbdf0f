#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// Only a checkout has the compiler script; there the command follows its source.
const compiler = join(__dirname, '../compile-command.js');
const compiled = existsSync(compiler) ? require(compiler)() : Promise.resolve();

compiled.then(
  () => require('../../dist/porchlight.js'),
  (error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
);
