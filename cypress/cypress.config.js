require('tsx/cjs');
const { build } = require('esbuild');
const { RELEASED_ALEXA } = require('@porchlight/tools/testing');
const { registerTasks } = require('./tasks');

/** Cypress's own bundler takes seconds over each spec. */
async function bundleSpec({ filePath, outputPath }) {
  await build({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap: 'inline' });
  return outputPath;
}

module.exports = {
  video: false,
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 15_000,
  taskTimeout: 180_000,
  numTestsKeptInMemory: 0,
  screenshotsFolder: 'screenshots',
  downloadsFolder: 'downloads',
  fixturesFolder: false,
  // Rewritten scripts would fail their integrity check.
  modifyObstructiveCode: false,
  // Keeps the site's real policy in force. Cypress drops only frame-ancestors, to frame the page.
  experimentalCspAllowList: [
    'default-src',
    'script-src',
    'script-src-elem',
    'child-src',
    'frame-src',
    'form-action',
  ],
  e2e: {
    specPattern: 'e2e/**/*.cy.ts',
    supportFile: 'support/index.ts',
    async setupNodeEvents(on, config) {
      if (config.isTextTerminal) on('file:preprocessor', bundleSpec);
      const { origins, simulatorUrl } = await registerTasks(on);
      const env = { ...config.env, origins, simulatorUrl, releasedAlexa: RELEASED_ALEXA.live };
      return { ...config, baseUrl: origins.shell, env };
    },
  },
};
