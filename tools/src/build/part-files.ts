import { join } from 'node:path';
import {
  Fault,
  folderOf,
  messageOf,
  type Part,
  type PartDefinition,
} from '@porchlight/shared/contract';
import type { PartConfig } from '@porchlight/shared/webpack';
import { isFile } from '../workspace/files';
import { packageRoot } from '../workspace/package-root';
import { loadBundled } from './node-bundle';

/** A file's default export, and the files and libraries that it was made from. */
export interface Loaded<Value> {
  value: Value;
  sources: string[];
  libraries: string[];
}

export function partFolder(part: Part): string {
  return join(packageRoot, folderOf(part));
}

/** Compiles and runs one part's file on its own, so that one team's mistake stops no other team. */
async function load<Value>(part: Part, entry: string): Promise<Loaded<Value>> {
  try {
    const folder = partFolder(part);
    const { exports, ...madeFrom } = await loadBundled({ entry, folder, root: packageRoot });
    return { value: exports.default as Value, ...madeFrom };
  } catch (error) {
    throw new Fault(`${part} does not build: ${messageOf(error)}`);
  }
}

export function loadPartDefinition(part: Part): Promise<Loaded<PartDefinition>> {
  return load(part, join(partFolder(part), 'part.ts'));
}

export function loadWebpackConfig(part: Part): Promise<Loaded<PartConfig>> {
  const own = join(partFolder(part), 'webpack.config.ts');
  return load(part, isFile(own) ? own : join(__dirname, 'default-webpack-config.ts'));
}
