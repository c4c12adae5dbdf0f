import { FEDERATION_RUNTIME, type SharedModules } from '@porchlight/shared/contract';
import { sharedVersion } from '@porchlight/shared/files';
import { runApart, serverScript } from '../sandbox/sandbox';

export function describeShared(
  exports: Iterable<[string, Iterable<string>]>,
  folder: string,
): SharedModules {
  const versionOf = (name: string): string =>
    sharedVersion(name === FEDERATION_RUNTIME ? '@module-federation/runtime' : name, folder);
  const modules = [...exports].map(([name, names]) => [
    name,
    { version: versionOf(name), exports: [...names].sort() },
  ]);
  return Object.fromEntries(modules);
}

/** What a built shell really exports, which is less than its packages do. */
export async function providedExports(outDir: string): Promise<[string, string[]][]> {
  const job = { task: 'listExports', shell: serverScript(outDir) } as const;
  return [...((await runApart('shell', job)) as [string, string[]][]), [FEDERATION_RUNTIME, []]];
}
