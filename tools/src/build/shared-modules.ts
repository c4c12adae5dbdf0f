import type { SharedModules } from '@porchlight/shared/contract';
import { sharedVersion } from '@porchlight/shared/files';
import { runApart, serverScript } from '../release/prerender/sandbox';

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
export async function providedExports(outDir: string): Promise<[string, string[]][]> {
  const job = { task: 'listExports', shell: serverScript(outDir) } as const;
  return (await runApart('shell', job)) as [string, string[]][];
}
