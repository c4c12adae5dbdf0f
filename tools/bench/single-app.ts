import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { StaticSite } from '@porchlight/local';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { Config } from '@porchlight/shared/config';
import { mapEntries, type Part, type PartDefinition } from '@porchlight/shared/contract';
import { writeFiles } from '@porchlight/shared/files';
import type { PartConfig } from '@porchlight/shared/webpack';
import webpack from 'webpack';
import { buildPart } from '../src/build/build-part';
import { readInputs } from '../src/build/inputs';
import { loadPartDefinition, loadWebpackConfig } from '../src/build/part-files';
import { siteRules } from '../src/release/hosting/rules';
import { PartStore } from '../src/release/part-store';
import { assemble } from '../src/release/prerender/assemble';
import { AUTH_STAND_IN_PATH } from '../src/release/prerender/document';
import { createRenderer } from '../src/release/prerender/renderer';
import type { Target } from '../src/release/target';
import { AUTH_STAND_IN_FILE } from '../src/serve/origins';
import { sourceOf, type Source } from '../src/workspace/sources';

/** Google's remote is Alexa's twin, and is not measured. */
const MERGED: Part[] = ['catalogue', 'alexa'];
const quote = JSON.stringify;

/** A remote's screens as rows of the shell's route table. */
async function routesOf(source: Source): Promise<string[]> {
  const { screens } = (await loadPartDefinition(source)).value;
  const { exposes = {} } = (await loadWebpackConfig(source)).value;
  return Object.entries(screens).map(([name, { paths }]) => {
    const file = join(source.folder, exposes[`./${name}`] ?? '');
    const load = `() => import(/* webpackChunkName: "${name}" */ ${quote(file)})`;
    return `...rows(${quote(paths)}, { name: "${name}", load: ${load} })`;
  });
}

async function withMergedRoutes(
  config: PartConfig,
  site: Config,
  folder: string,
): Promise<PartConfig> {
  const source = join(sourceOf(site, 'shell').folder, 'src');
  const table = `import { routes as own } from ${quote(join(source, 'routes.ts'))};
    const rows = (paths, screen) => paths.map((path) => ({ path, screen }));
    export const remoteRoutes = () => [];
    export const routes = [...own, ${(await Promise.all(MERGED.map((part) => routesOf(sourceOf(site, part))))).flat()}];
    export const ownRoutes = () => routes;`;
  writeFiles(folder, [['routes.js', table]]);
  const replace = (name: string, file: string): webpack.WebpackPluginInstance =>
    new webpack.NormalModuleReplacementPlugin(new RegExp(`/${name}$`), (found) => {
      if (found.context.startsWith(source)) found.request = file;
    });
  return (env) => {
    const { plugins = [], ...rest } = config(env);
    const routes = replace('routes', join(folder, 'routes.js'));
    const loader = replace('(remote-sources|federation)', join(__dirname, 'no-federation.ts'));
    const others = plugins.filter((plugin) => !(plugin instanceof ModuleFederationPlugin));
    return { ...rest, plugins: [...others, routes, loader] };
  };
}

async function asOneDefinition(site: Config, pages: string[]): Promise<PartDefinition> {
  const loaded = await Promise.all(
    ['shell', ...MERGED].map((part) => loadPartDefinition(sourceOf(site, part))),
  );
  const parts = loaded.map(({ value }) => value);
  return {
    screens: Object.assign({}, ...parts.map(({ screens }) => screens)),
    inputs: () => ({ paths: [] }),
    async content(config) {
      const contents = await Promise.all(parts.map((part) => part.content(config)));
      const files = new Map(contents.flatMap((content) => [...content.files]));
      return { files, pages, shell: contents[0]?.shell };
    },
  };
}

/** The same source as one route-split app on one origin, prerendered and preloaded the same way. */
export async function singleAppBaseline(
  live: Target,
  paths: string[],
  folder: string,
  origin: string,
): Promise<StaticSite> {
  const store = new PartStore(folder, 'shell');
  const source = sourceOf(live.config, 'shell');
  const inputs = await readInputs(source, live.config);
  inputs.definition.value = await asOneDefinition(live.config, paths);
  const webpackConfig = await loadWebpackConfig(source);
  webpackConfig.value = await withMergedRoutes(webpackConfig.value, live.config, folder);
  const outDir = store.releaseFolder('one');
  await buildPart({ source, id: 'one', inputs, webpackConfig, config: live.config, outDir });

  const shell = store.open('one');
  const origins = { ...mapEntries(live.environment.origins, () => origin), shell: origin };
  const renderer = createRenderer(shell, { ...live.environment, origins });
  const { site } = renderer;
  // Here the shell owns every page.
  const assembly = { site, shell, menus: {}, owns: () => true };
  await assemble(renderer, assembly, [shell], (...file) => writeFiles(store.folder, [file]));
  cpSync(AUTH_STAND_IN_FILE, join(store.folder, AUTH_STAND_IN_PATH));
  return { folders: [store.folder], rules: siteRules(site, shell.manifest.starter?.integrity) };
}
