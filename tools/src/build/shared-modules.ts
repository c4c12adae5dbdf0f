import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PROVIDED_MODULES } from '@porchlight/shared/contract/provided';
import type { SharedModules } from '@porchlight/shared/contract/release';
import { CONTRACT_VERSION } from '@porchlight/shared/contract/screen';
import { isFile } from '../files';
import { runShellBundle } from '../prerender/sandbox';

/** Remotes run on the shell's copy of this, so its version is compared like a shared package's. */
const FEDERATION_RUNTIME = '@module-federation/enhanced';

function versionOf(module: string, root: string): string {
  // Our own shared module is versioned by the contract.
  if (module.startsWith('@porchlight/')) return `${CONTRACT_VERSION}.0.0`;
  const name = module.split('/', module.startsWith('@') ? 2 : 1).join('/');
  const folders = createRequire(join(root, 'package.json')).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(isFile);
  return (JSON.parse(readFileSync(manifest ?? name, 'utf8')) as { version: string }).version;
}

export function describeShared(
  exports: Iterable<[string, Iterable<string>]>,
  root: string,
): SharedModules {
  const modules = [...exports, [FEDERATION_RUNTIME, []] as const].map(([name, names]) => [
    name,
    { version: versionOf(name, root), exports: [...names].sort() },
  ]);
  return Object.fromEntries(modules);
}

/** What a built shell really exports, which is less than its packages do. */
export function providedExports(outDir: string): [string, string[]][] {
  const { provided } = runShellBundle(outDir);
  return PROVIDED_MODULES.map((name) => [name, Object.keys(provided[name])]);
}
