import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Asset, ReleaseRef } from '@porchlight/shared/contract/release';
import { CONTRACT_VERSION } from '@porchlight/shared/contract/screen';
import type { Compilation } from 'webpack';
import { integrityOf, listFiles } from '../files';
import { ASSETS_FOLDER, type Manifest } from '../releases/manifest';
import type { BuildPlan } from './webpack-configs';

type Description = Omit<ReleaseRef, 'id' | 'shared'> &
  Pick<Manifest, 'entryStyles' | 'federationScripts' | 'files'>;

/** Hashes what a build wrote, and says which files each screen needs, in loading order. */
export function describeBuild(plan: BuildPlan, browser: Compilation): Description {
  const { part, container, outDir } = plan;
  const hashOf = (path: string): string => integrityOf(readFileSync(join(outDir, path)));
  const assetsOf = (chunk: string, extension: string): Asset[] =>
    (browser.namedChunkGroups.get(chunk)?.getFiles() ?? [])
      .filter((file) => file.endsWith(extension))
      .map((file) => `${ASSETS_FOLDER}/${file}`)
      .map((path) => ({ path, integrity: hashOf(path) }));

  const entryChunk = part === 'shell' ? 'main' : container;
  const [entry] = assetsOf(entryChunk, '.js');
  if (!entry) throw new Error(`webpack wrote no entry for ${part}`);
  return {
    contract: CONTRACT_VERSION,
    container,
    entry,
    entryStyles: assetsOf(entryChunk, '.css'),
    federationScripts: assetsOf('federation', '.js'),
    screens: plan.screens.map(({ name, paths }) => ({
      name,
      paths,
      scripts: assetsOf(name, '.js'),
      styles: assetsOf(name, '.css'),
    })),
    files: Object.fromEntries(listFiles(outDir).map((path) => [path, hashOf(path)])),
  };
}
