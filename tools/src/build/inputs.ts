import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import { integrityOf, isFile, listFiles } from '../files';
import { loadPartDefinition, type LoadedDefinition } from './part-definition';
import { storedSettings } from './shell-content';

/** An installed package has only the first of these; its version stands for the rest. */
const TOOLCHAIN = ['package.json', 'package-lock.json', 'tools/src/build'];
const NOT_AN_INPUT = /\.test\.tsx?$|(^|\/)(testing|node_modules)\//;

/** A part as it is on disk at one moment. */
export interface PartInputs extends LoadedDefinition {
  /** The files and folders where an edit may change the part. */
  paths: string[];
  /** Of these files, the ones in `shared/src`, as `fingerprint` takes them. */
  sharedAmong(files: string[]): string[];
  /** Counts only the given shared files, so that one the part never uses does not rebuild it. */
  fingerprint(sharedFiles?: string[]): string;
}

function hashesUnder(path: string): Record<string, string> {
  const files = isFile(path) ? [''] : listFiles(path).filter((file) => !NOT_AN_INPUT.test(file));
  return Object.fromEntries(
    files.map((file) => [file, integrityOf(readFileSync(join(path, file)))]),
  );
}

export async function readInputs(part: Part, config: Config): Promise<PartInputs> {
  const root = config.packageRoot;
  const loaded = await loadPartDefinition(part, root);
  const declared = loaded.definition.inputs(config);
  const brand = part === 'shell' && [storedSettings(config), hashesUnder(config.brand.logo)];
  const source = [folderOf(part), ...TOOLCHAIN].map((path) => join(root, path));
  const own = [...source, ...declared.paths].filter(existsSync).map(hashesUnder);
  const sharedFolder = join(root, 'shared/src');
  const shared = hashesUnder(sharedFolder);

  return {
    ...loaded,
    paths: [join(root, folderOf(part)), sharedFolder, ...declared.paths],
    sharedAmong(files) {
      const used = new Set(files.map((file) => relative(sharedFolder, file).split(sep).join('/')));
      return Object.keys(shared).filter((file) => used.has(file));
    },
    fingerprint(sharedFiles = Object.keys(shared)) {
      const all = [part, declared.settings, brand, own, sharedFiles.map((file) => shared[file])];
      return createHash('sha256').update(JSON.stringify(all)).digest('hex').slice(0, 16);
    },
  };
}
