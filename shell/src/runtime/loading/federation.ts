import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import type { Screen } from '@porchlight/shared/contract/screen';
import { provided } from './provided';

// Remotes are built with `externalRuntime`, and find this one copy here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

// Versions are compared when a part is released, where a mismatch can still be refused.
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
