import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import { incompatibilities } from '@porchlight/shared/contract/compatibility';
import type { Remote } from '@porchlight/shared/contract/parts';
import type { Boot, ReleaseRef } from '@porchlight/shared/contract/release';
import { CONTRACT_VERSION, type Screen } from '@porchlight/shared/contract/screen';
import { provided } from './provided';

// Remotes are built with `externalRuntime`, and find this one copy here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

// Federation only warns of a wrong version, so `misfits` compares them before anything runs.
const shared = Object.entries(provided).map(([name, module]) => [
  name,
  { version: '0.0.0', lib: () => module, shareConfig: { singleton: true, requiredVersion: false } },
]);

const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(shared),
});

/** The live release was checked against this shell. A fallback or a preview may be older than it. */
export function misfits(boot: Boot, part: Remote, release: ReleaseRef): string[] {
  const modules: Record<string, object | undefined> = provided;
  const offered = Object.entries(boot.versions).map(([name, version]) => [
    name,
    { version, exports: Object.keys(modules[name] ?? {}) },
  ]);
  const shell = {
    id: boot.shellRelease,
    contract: CONTRACT_VERSION,
    shared: Object.fromEntries(offered),
  };
  return incompatibilities({ part: 'shell', ...shell }, { part, ...release });
}

/** The container's entry must have run already: the shell loads it itself, to check its hash. */
export async function importScreen(
  container: string,
  entry: string,
  name: string,
): Promise<Screen> {
  if (!federation.options.remotes.some((remote) => remote.name === container)) {
    federation.registerRemotes([{ name: container, entry }]);
  }
  const module = await federation.loadRemote<{ default: Screen }>(`${container}/${name}`);
  if (!module) throw new Error(`${container} exposes no screen "${name}"`);
  return module.default;
}
