import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import type { Part, PartDefinition } from '@porchlight/shared/contract';
import { packageVersion } from '@porchlight/shared/files';
import { name as packageName, version } from '../../../package.json';
import type { Manifest } from '../release/manifest';
import { integrityOf, isFile, listFiles } from '../workspace/files';
import { packageRoot } from '../workspace/package-root';
import { loadPartDefinition, partFolder, type Loaded } from './part-files';
import { storedSettings } from './shell-content';

const SHARED_SOURCE = join(packageRoot, 'shared/src');
const NOT_AN_INPUT =
  /\.test\.tsx?$|(^|\/)(testing|node_modules|coverage)(\/|$)|(^|\/)\.|^README\.md$/;
const INSIDE_PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;

type Used = Omit<Manifest['inputs'], 'fingerprint'>;

/** A part as it is on disk at one moment. */
export interface PartInputs {
  definition: Loaded<PartDefinition>;
  /** Which shared files and packages a build used, from the files and libraries that it read. */
  usedAmong(files: string[], libraries: string[]): Used;
  /** Counts only what the part used, so that another team's library or kit piece is no change. */
  fingerprint(used: Used): string;
}

function hashesUnder(path: string): Record<string, string> {
  const files = isFile(path) ? [''] : listFiles(path).filter((file) => !NOT_AN_INPUT.test(file));
  return Object.fromEntries(
    files.map((file) => [file, integrityOf(readFileSync(join(path, file)))]),
  );
}

function withSlashes(path: string): string {
  return path.split(sep).join('/');
}

/** The files and folders where an edit may change the part. A broken `part.ts` declares none. */
export async function inputPaths(part: Part, config: Config): Promise<string[]> {
  const definition = await loadPartDefinition(part).catch(() => undefined);
  return [partFolder(part), SHARED_SOURCE, ...(definition?.value.inputs(config).paths ?? [])];
}

/** False for a test, a hidden file and their like, under one of these paths. */
export function isInput(path: string, paths: string[]): boolean {
  const within = paths.map((each) => relative(each, path)).find((each) => !each.startsWith('..'));
  return !NOT_AN_INPUT.test(withSlashes(within ?? ''));
}

export async function readInputs(part: Part, config: Config): Promise<PartInputs> {
  const folder = partFolder(part);
  const definition = await loadPartDefinition(part);
  const declared = definition.value.inputs(config);
  const brand = part === 'shell' && [storedSettings(config), hashesUnder(config.brand.logo)];
  const own = [folder, __dirname, ...declared.paths].filter(existsSync).map(hashesUnder);
  const shared = hashesUnder(SHARED_SOURCE);

  return {
    definition,
    usedAmong(files, libraries) {
      const inShared = new Set(files.map((file) => withSlashes(relative(SHARED_SOURCE, file))));
      const bundled = files
        .filter(isFile)
        .flatMap((file) => INSIDE_PACKAGE.exec(withSlashes(file))?.[1] ?? [])
        .filter((name) => name !== packageName);
      return {
        sharedFiles: Object.keys(shared).filter((file) => inShared.has(file)),
        packages: [...new Set([...bundled, ...libraries])].sort(),
      };
    },
    fingerprint({ sharedFiles, packages = [] }) {
      const used = [
        sharedFiles.map((file) => shared[file]),
        packages.map((name) => packageVersion(name, folder)),
      ];
      const all = [part, version, declared.settings, brand, own, used];
      return createHash('sha256').update(JSON.stringify(all)).digest('hex').slice(0, 16);
    },
  };
}
