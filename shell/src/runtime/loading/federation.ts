import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import {
  CONTRACT_VERSION,
  incompatibilities,
  type Boot,
  type ReleaseRef,
  type Remote,
  type Screen,
} from '@porchlight/shared/contract';
import { provided } from 'virtual:provided';

// Remotes are built with `externalRuntime`, and find this one copy here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

let federation: ReturnType<typeof createInstance> | undefined;

function createHost({ versions }: Boot): ReturnType<typeof createInstance> {
  const shared = Object.entries(provided).map(([name, module]) => {
    const version = versions[name];
    const shareConfig = { singleton: true, requiredVersion: `^${version}` };
    return [name, { version, lib: () => module, shareConfig }];
  });
  return createInstance({
    name: 'shell',
    remotes: [],
    shareStrategy: 'loaded-first',
    shared: Object.fromEntries(shared),
  });
}

/**
 * Federation only warns of a wrong version, so this compares them before anything runs. The live
 * release was checked against this shell, but a fallback or a preview may be older than it.
 */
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
  boot: Boot,
  container: string,
  entry: string,
  name: string,
): Promise<Screen> {
  federation ??= createHost(boot);
  if (!federation.options.remotes.some((remote) => remote.name === container)) {
    federation.registerRemotes([{ name: container, entry }]);
  }
  const module = await federation.loadRemote<{ default: Screen }>(`${container}/${name}`);
  if (!module) throw new Error(`${container} exposes no screen "${name}"`);
  return module.default;
}
