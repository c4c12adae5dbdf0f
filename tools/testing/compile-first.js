const { execFileSync } = require('node:child_process');

/** Tests run the compiled command. `npm test` has compiled it, and its other steps may be using it. */
module.exports = function compileFirst() {
  if (!process.env.TEST_RUN) execFileSync(process.execPath, [require.resolve('../prepare')]);
};
