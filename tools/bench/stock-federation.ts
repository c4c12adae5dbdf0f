// The same source as Module Federation's own guide sets an app up: the plugin's default options, remotes
// named by their manifests, an async boundary, and one HTML file for every address.
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import webpack, { type Configuration } from 'webpack';
import { compile } from '../src/build/compile';
import { loadPartDefinition, loadWebpackConfig } from '../src/build/part-files';
import type { StaticSite } from '@porchlight/local';
import type { Target } from '../src/release/target';
import { writeFiles } from '@porchlight/shared/files';
import { sourceOf, type Source } from '../src/workspace/sources';
import { MERGED, mergedShell, replacing, stylePlugins } from './merged-shell';

const shared = {
  react: { singleton: true },
  'react-dom': { singleton: true },
  'react-router-dom': { singleton: true },
  '@porchlight/shared/firebase': { singleton: true, version: '1.0.0', requiredVersion: '^1.0.0' },
};

async function buildRemote(source: Source, outDir: string): Promise<void> {
  const { part: name } = source;
  const { screens } = (await loadPartDefinition(source)).value;
  const preset = (await loadWebpackConfig(source)).value;
  const stamps = { stamp: name, codeStamp: name };
  const config = preset({
    ...source,
    ...stamps,
    side: 'browser',
    screens,
    outDir,
    development: false,
  });
  const { exposes } = preset;
  const federation = new ModuleFederationPlugin({
    name,
    filename: 'remoteEntry.js',
    exposes,
    shared,
    dts: false,
  });
  await compile(name, webpack({ ...config, plugins: [...stylePlugins(config), federation] }));
}

export async function stockFederationBaseline(
  live: Target,
  paths: string[],
  folder: string,
  origin: string,
): Promise<StaticSite> {
  const served = join(folder, 'shell/remotes');
  for (const part of MERGED) await buildRemote(sourceOf(live.config, part), join(served, part));
  const remotes = Object.fromEntries(
    MERGED.map((part) => [part, `${part}@${origin}/remotes/${part}/assets/mf-manifest.json`]),
  );
  const main = join(sourceOf(live.config, 'shell').folder, 'src/main.tsx');
  writeFiles(folder, [['boundary.js', `import(${JSON.stringify(main)});`]]);
  const forBrowser = (config: Configuration): Configuration => ({
    ...config,
    entry: { main: join(folder, 'boundary.js') },
    plugins: [
      ...(config.plugins ?? []),
      // Webpack loads its chunks beside the shared modules, where the shell would load them first.
      replacing('own-chunks', join(__dirname, 'no-federation.ts')),
      new ModuleFederationPlugin({ name: 'shell', remotes, shared, dts: false }),
    ],
  });
  const site = await mergedShell(live, folder, origin, {
    pages: [],
    isFederated: true,
    forBrowser,
  });
  const rewrites = paths.map((path) => ({ regex: `^${path}$`, destination: '/404.html' }));
  return { ...site, rules: { ...site.rules, rewrites } };
}
