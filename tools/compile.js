// @ts-check
// Compiles what Node runs. It is JavaScript because nothing has been compiled before it.
const { readFileSync } = require('node:fs');
const { dirname, join, relative } = require('node:path');
const { build } = require('esbuild');
const { dependencies } = require('../package.json');

/**
 * Keeps each module's `__dirname` its own folder, so that a package finds its files when bundled.
 * @param {string} bundleFolder
 * @returns {import('esbuild').Plugin}
 */
function ownFolders(bundleFolder) {
  return {
    name: 'own-folders',
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes('__dirname')) return undefined;
        const folder = JSON.stringify(relative(bundleFolder, dirname(path)));
        const own = `const __dirname = require('node:path').resolve(BUNDLE_FOLDER, ${folder});`;
        return { contents: own + source, loader: 'default' };
      });
    },
  };
}

/**
 * Makes one script of a program and of the packages of ours that it uses. Libraries stay outside
 * it, and load at first use.
 * @param {string} entry
 * @param {string} outfile
 * @param {string[]} [moreLibraries]
 */
exports.compile = async (entry, outfile, moreLibraries = []) => {
  await build({
    absWorkingDir: join(__dirname, '..'),
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: [...Object.keys(dependencies), ...moreLibraries],
    plugins: [ownFolders(dirname(outfile))],
    banner: { js: '"use strict"; const BUNDLE_FOLDER = __dirname;' },
    supported: { 'dynamic-import': false },
    loader: { '.css': 'empty', '.module.css': 'empty' },
    jsx: 'automatic',
    logLevel: 'error',
  });
};
