import type { SharedModules } from '@porchlight/shared/contract';
import { sharedVersion } from '@porchlight/shared/files';
import { runShellBundle } from '../release/prerender/sandbox';

/** Remotes run on the shell's copy of this, so its version is compared like a shared package's. */
const FEDERATION_RUNTIME = '@module-federation/enhanced';

export function describeShared(
  exports: Iterable<[string, Iterable<string>]>,
  folder: string,
): SharedModules {
  const modules = [...exports, [FEDERATION_RUNTIME, []] as const].map(([name, names]) => [
    name,
    { version: sharedVersion(name, folder), exports: [...names].sort() },
  ]);
  return Object.fromEntries(modules);
}

/** What a built shell really exports, which is less than its packages do. */
export function providedExports(outDir: string): [string, string[]][] {
  const { provided } = runShellBundle(outDir);
  return Object.entries(provided).map(([name, module]) => [name, Object.keys(module)]);
}
