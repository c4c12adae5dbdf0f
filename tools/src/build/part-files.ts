import { join } from 'node:path';
import { Fault, messageOf, type PartDefinition } from '@porchlight/shared/contract';
import { isFile } from '@porchlight/shared/files';
import type { PartConfig } from '@porchlight/shared/webpack';
import { packageRoot } from '../workspace/package-root';
import type { Source } from '../workspace/sources';
import { loadBundled } from './node-bundle';

/** A file's default export, and the files and libraries that it was made from. */
export interface Loaded<Value> {
  value: Value;
  sources: string[];
  libraries: string[];
}

/** Compiles and runs one part's file on its own, so that one team's mistake stops no other team. */
async function load<Value>(
  { part, folder }: Source,
  entry: string,
  librariesOf: string[],
): Promise<Loaded<Value>> {
  try {
    const request = { entry, folder, root: packageRoot };
    const { exports, ...madeFrom } = await loadBundled(request, librariesOf);
    return { value: exports.default as Value, ...madeFrom };
  } catch (error) {
    throw new Fault(`${part} does not build: ${messageOf(error)}`);
  }
}

export function loadPartDefinition(source: Source): Promise<Loaded<PartDefinition>> {
  return load(source, join(source.folder, 'part.ts'), [source.folder, packageRoot]);
}

export function loadWebpackConfig(source: Source): Promise<Loaded<PartConfig>> {
  const entry = join(source.folder, 'webpack.config.ts');
  if (!isFile(entry))
    throw new Fault(
      `${source.part} has no webpack.config.ts, which must expose each of its screens`,
    );
  // Plugins work only with the webpack that runs them, which is this command's.
  return load(source, entry, [packageRoot, source.folder]);
}
