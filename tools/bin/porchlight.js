#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// Only a checkout has the compiler script; there the command follows its source.
const compiler = join(__dirname, '../compile-command.js');
if (existsSync(compiler)) require(compiler);

require('../../dist/porchlight.js');
