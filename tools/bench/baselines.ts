import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PartDefinition } from '@porchlight/shared/contract/part-definition';
import { folderOf, ownerOf, PARTS, type Part } from '@porchlight/shared/contract/parts';
import type { Environment } from '@porchlight/shared/contract/site';
import webpack from 'webpack';
import { buildPart } from '../src/build/build-part';
import { readInputs } from '../src/build/inputs';
import { writeFiles } from '../src/files';
import { siteRules } from '../src/hosting/rules';
import type { StaticSite } from '../src/local/static-site';
import { renderDocument } from '../src/prerender/document';
import { pagesFolder, readPagesRecord } from '../src/prerender/pages-store';
import { fileOf } from '../src/prerender/prerender';
import { createRenderer } from '../src/prerender/renderer';
import { PartStore } from '../src/releases/part-store';
import type { Target } from '../src/releases/target';

/** Google's remote is Alexa's twin, and is not measured. */
const IN_ONE_APP: Part[] = ['shell', 'catalogue', 'alexa'];
const SCRIPTS = /<script[^>]*>.*?<\/script>|<link rel="preload" as="(script|fetch)"[^>]*>/gs;

/** The live pages with every script, inline data and script preload taken out. */
export function staticBaseline(
  live: Target,
  paths: string[],
  folder: string,
  origin: string,
): StaticSite {
  const pages = readPagesRecord(live.sitesDir);
  if (!pages) throw new Error('The site has no pages');
  cpSync(join(live.sitesDir, 'shell/releases'), join(folder, 'releases'), { recursive: true });
  for (const file of paths.map(fileOf)) {
    const html = readFileSync(join(pagesFolder(live.sitesDir, pages), file), 'utf8');
    writeFiles(folder, [
      [file, html.replace(SCRIPTS, '').replaceAll(live.environment.origins.shell, origin)],
    ]);
  }
  return { folders: [folder], rules: pages.rules };
}

async function asOneDefinition({ config }: Target): Promise<PartDefinition> {
  const parts = await Promise.all(
    IN_ONE_APP.map(async (part) => ({ part, ...(await readInputs(part, config)) })),
  );
  const screens = parts.flatMap(({ part, definition }) =>
    Object.entries(definition.screens).map(([name, { paths, module }]) => [
      `${part}-${name}`,
      { paths, module: join('..', folderOf(part), module) },
    ]),
  );
  return {
    screens: Object.fromEntries(screens),
    inputs: () => ({ paths: [] }),
    async content() {
      const contents = await Promise.all(parts.map(({ definition }) => definition.content(config)));
      return { files: new Map(contents.flatMap(({ files }) => [...files])), pages: [] };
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
  const inputs = {
    ...(await readInputs('shell', live.config)),
    definition: await asOneDefinition(live),
  };
  const plugins = [
    new webpack.NormalModuleReplacementPlugin(
      /\/remote-sources$/,
      join(__dirname, 'no-federation.ts'),
    ),
  ];
  await buildPart({
    part: 'shell',
    id: 'one',
    inputs,
    config: live.config,
    outDir: store.releaseFolder('one'),
    plugins,
  });

  const shell = store.open('one');
  const origins = Object.fromEntries(PARTS.map((part) => [part, origin])) as Environment['origins'];
  const { site, renderPage } = createRenderer(shell, { ...live.environment, origins });
  for (const pathname of paths) {
    const page = await renderPage(
      { ...shell, manifest: { ...shell.manifest, part: ownerOf(pathname) } },
      pathname,
    );
    writeFiles(store.folder, [
      [fileOf(pathname), renderDocument({ site, shell, owner: shell, pathname, ...page })],
    ]);
  }
  cpSync(join(live.config.packageRoot, 'tools/assets'), join(store.folder, 'emulator'), {
    recursive: true,
  });
  return { folders: [store.folder], rules: siteRules(site) };
}
