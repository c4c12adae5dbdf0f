import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeWhole } from '@porchlight/shared/files';
import type { Plugin } from 'esbuild';
import { firebaseToolsFolder, pinName } from './firebase-tools';

// These are firebase-tools' internal modules, which is why its version is pinned.
const ENTRY = `
  exports.apiSpec = require('./apiSpec').default;
  exports.chooser = require('./widget_ui');
  exports.createApp = require('./server').createApp;
  exports.AgentProjectState = require('./state').AgentProjectState;
`;

/** The real ones would bring 1,700 modules of the Firebase command, none of which is used here. */
const REPLACED = {
  emulatorLogger: 'exports.EmulatorLogger = { forEmulator: () => ({ log() {}, logLabeled() {} }) }',
  'auth/index': 'exports.SingleProjectMode = { NO_WARNING: 0 }',
  registry: `exports.EmulatorRegistry = {
    isRunning: () => false,
    url: (_emulator, request) => new URL('http://' + request.headers.host),
  }`,
};

const withoutTheCommand: Plugin = {
  name: 'without-the-command',
  setup({ onLoad }) {
    for (const [name, contents] of Object.entries(REPLACED)) {
      const filter = new RegExp(`firebase-tools.lib.emulator.${name.replace('/', '.')}\\.js$`);
      onLoad({ filter }, () => ({ contents }));
    }
  },
};

function licenceOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts.map(read)].join('\n\n');
}

/** The licence of every package that has code in the bundle. */
function licences(root: string, inputs: string[]): string {
  const packages = inputs.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(packages)].sort().map((path) => licenceOf(join(root, path)));
  return texts.join(`\n${'-'.repeat(80)}\n`);
}

/**
 * Google's Auth emulator as one file, whose path it gives. A packed Porchlight has it already;
 * a checkout makes it when it is installed.
 */
export async function bundleAuthEmulator(): Promise<string> {
  const recipe = createHash('sha256').update(JSON.stringify([pinName(), ENTRY, REPLACED]));
  const file = join(__dirname, `../../dist/auth-emulator-${recipe.digest('hex').slice(0, 12)}.js`);
  if (existsSync(file)) return file;

  const firebaseTools = await firebaseToolsFolder();
  const root = join(firebaseTools, '../..');
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    stdin: { contents: ENTRY, resolveDir: join(firebaseTools, 'lib/emulator/auth') },
    bundle: true,
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [withoutTheCommand],
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  mkdirSync(dirname(file), { recursive: true });
  const stale = readdirSync(dirname(file)).filter((name) => !name.startsWith(basename(file)));
  for (const name of stale) rmSync(join(dirname(file), name), { force: true });
  writeFileSync(
    join(dirname(file), 'auth-emulator-licences.txt'),
    licences(root, Object.keys(metafile.inputs)),
  );
  // Another process may be starting the emulator, and must not read half a file.
  writeWhole(file, outputFiles[0]?.contents ?? '');
  return file;
}
