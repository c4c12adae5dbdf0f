import {
  loadRemote,
  loadShareSync,
  registerPlugins,
  registerShared,
} from '@module-federation/enhanced/runtime';
import { SHARE_KEYS, type Boot } from '@porchlight/shared/contract';
// Federation shares only what the build imports, and in `dev` no JSX imports this.
import 'react/jsx-runtime';
import { federationPlugin } from './federation-plugin';

/** Completes the host that webpack.config.ts sets up, with what only the page knows. */
export function startFederation(boot: Boot): void {
  registerPlugins([federationPlugin(boot)]);
  for (const [name, key] of Object.entries(SHARE_KEYS)) {
    // A singleton that is loaded wins over any newer copy that a remote brings.
    const lib = loadShareSync<object>(key);
    // A foreign remote asks for a module by the name that it imports.
    if (name !== key) registerShared({ [name]: { version: boot.versions[key], lib } });
  }
}

export async function loadDefault<Export>(id: string): Promise<Export> {
  const module = await loadRemote<{ default?: Export }>(id);
  if (!module?.default) throw new Error(`${id} has no default export`);
  return module.default;
}
