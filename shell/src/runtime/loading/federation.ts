import {
  loadRemote,
  loadShareSync,
  registerPlugins,
  registerShared,
} from '@module-federation/enhanced/runtime';
import { OTHER_NAMES, PROVIDED_MODULES, type Boot } from '@porchlight/shared/contract';
// Federation shares only what the build imports, and in `dev` no JSX imports this.
import 'react/jsx-runtime';
import { federationPlugin } from './federation-plugin';

/** Completes the host that webpack.config.ts sets up, with what only the page knows. */
export function startFederation(boot: Boot): void {
  registerPlugins([federationPlugin(boot)]);
  // A singleton that is loaded wins over any newer copy that a remote brings.
  for (const key of PROVIDED_MODULES) loadShareSync(key);
  // A foreign remote asks for a module by the name that it imports.
  for (const [name, key] of Object.entries(OTHER_NAMES)) {
    registerShared({ [name]: { version: boot.versions[key], lib: loadShareSync<object>(key) } });
  }
}

export async function loadDefault<Export>(id: string): Promise<Export> {
  const module = await loadRemote<{ default?: Export }>(id);
  if (!module?.default) throw new Error(`${id} has no default export`);
  return module.default;
}
