import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire, isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Fault, messageOf, type PartDefinition } from '@porchlight/shared/contract';
import { isFile } from '@porchlight/shared/files';
import type { PartConfig } from '@porchlight/shared/webpack';
import { bundleRequire } from 'bundle-require';
import type { Plugin } from 'esbuild';
import { packageRoot } from '../workspace/package-root';
import type { Source } from '../workspace/sources';
import { ownPackages } from './own-packages';

interface MadeFrom {
  sources: string[];
  libraries: string[];
}

/** A file's default export, and the files and libraries that it was made from. */
export type Loaded<Value> = MadeFrom & { value: Value };

/** Takes each library from the first of `folders` that has it, and notes what the file really uses. */
function librariesFrom(folders: string[], madeFrom: MadeFrom): Plugin {
  const find = createRequire(join(packageRoot, 'package.json')).resolve;
  const names = new Map<string, string>();
  return {
    name: 'libraries',
    setup({ onResolve, onEnd }) {
      onResolve({ filter: /^[@\w]/ }, ({ path: name, kind }) => {
        if (isBuiltin(name) || kind === 'entry-point') return undefined;
        const path = find(name, { paths: folders });
        names.set(path, name);
        return { path, external: true };
      });
      onEnd(({ metafile }) => {
        const { imports = [], inputs = {} } = Object.values(metafile?.outputs ?? {})[0] ?? {};
        madeFrom.libraries = imports.flatMap(({ path }) => names.get(path) ?? []);
        // An index names many files that were then left out. It adds no code, but chooses theirs.
        madeFrom.sources = Object.keys(metafile?.inputs ?? {})
          .filter((path) => inputs[path]?.bytesInOutput || path.endsWith('/index.ts'))
          .map((path) => resolve(packageRoot, path));
      });
    },
  };
}

/** `dev` loads a part again at each save, and Node's cache would keep every copy. */
function requireOnce(file: string): unknown {
  const require = createRequire(file);
  const exports: unknown = require(file);
  delete require.cache[require.resolve(file)];
  return exports;
}

/** Loads one part's file on its own, so that one team's mistake stops no other team. */
async function load<Value>(
  { part }: Source,
  filepath: string,
  librariesOf: string[],
): Promise<Loaded<Value>> {
  const madeFrom: MadeFrom = { sources: [], libraries: [] };
  // The part's own folder may be read-only, or watched.
  const scratch = await mkdtemp(join(tmpdir(), 'porchlight-part-'));
  try {
    const { mod } = await bundleRequire<{ default: Value }>({
      filepath,
      cwd: packageRoot,
      format: 'cjs',
      tsconfig: false,
      getOutputFile: () => join(scratch, 'part.cjs'),
      require: requireOnce,
      esbuildOptions: {
        plugins: [ownPackages, librariesFrom(librariesOf, madeFrom)],
        banner: { js: '"use strict";' },
        supported: { 'dynamic-import': false },
        loader: { '.css': 'empty', '.module.css': 'empty' },
        jsx: 'automatic',
        logLevel: 'silent',
      },
    });
    return { value: mod.default, ...madeFrom };
  } catch (error) {
    throw new Fault(`${part} does not build: ${messageOf(error)}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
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
