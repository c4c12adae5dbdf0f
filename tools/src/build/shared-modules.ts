import type { SharedModules } from '@porchlight/shared/contract';
import { sharedVersion } from '@porchlight/shared/files';
import { runApart, serverScript } from '../sandbox/sandbox';

export function describeShared(
  exports: Iterable<[string, Iterable<string>]>,
  folder: string,
): SharedModules {
  const modules = [...exports].map(([name, names]) => [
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
