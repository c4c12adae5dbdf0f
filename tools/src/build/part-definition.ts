import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { PartDefinition } from '@porchlight/shared/contract/part-definition';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import { Fault, messageOf } from '@porchlight/shared/fault';
import { build } from 'esbuild';

/** Compiles and runs a part's `part.ts` on its own, so one team's mistake stops no other team. */
export async function loadPartDefinition(part: Part, root: string): Promise<PartDefinition> {
  const filename = join(root, folderOf(part), 'part.ts');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [filename],
    bundle: true,
    platform: 'node',
    packages: 'external',
    alias: { '@porchlight/shared': './shared/src' },
    supported: { 'dynamic-import': false },
    jsx: 'automatic',
    write: false,
    logLevel: 'silent',
  }).catch((error: unknown) => {
    throw new Fault(`${part} does not build: ${messageOf(error)}`);
  });

  const module = { exports: {} as { default: PartDefinition } };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require'], { filename });
  run(module, createRequire(filename));
  return module.exports.default;
}
