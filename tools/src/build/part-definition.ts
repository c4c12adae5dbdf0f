import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { PartDefinition } from '@porchlight/shared/contract/part-definition';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import { Fault, messageOf } from '@porchlight/shared/fault';
import { build } from 'esbuild';

export interface LoadedDefinition {
  definition: PartDefinition;
  /** The files that it was compiled from. */
  sources: string[];
}

/** Compiles and runs a part's `part.ts` on its own, so one team's mistake stops no other team. */
export async function loadPartDefinition(part: Part, root: string): Promise<LoadedDefinition> {
  const filename = join(root, folderOf(part), 'part.ts');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [filename],
    bundle: true,
    platform: 'node',
    packages: 'external',
    alias: { '@porchlight/shared': './shared/src' },
    supported: { 'dynamic-import': false },
    jsx: 'automatic',
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).catch((error: unknown) => {
    throw new Fault(`${part} does not build: ${messageOf(error)}`);
  });

  const module = { exports: {} as { default: PartDefinition } };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require'], { filename });
  run(module, createRequire(filename));
  const sources = Object.keys(metafile.inputs).map((path) => join(root, path));
  return { definition: module.exports.default, sources };
}
