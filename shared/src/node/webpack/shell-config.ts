import { join } from 'node:path';
import webpack, { type EntryObject, type WebpackPluginInstance } from 'webpack';
import type { ProvidedModule } from '../../both/contract/provided';
import {
  browserBase,
  serverBase,
  virtualModules,
  type BuildEnv,
  type PartConfig,
} from './base-config';
import { SHELL_REFRESH_ENTRIES } from './refresh';

export interface ShellOptions {
  name: string;
  entries: Record<BuildEnv['side'], string>;
  /** A small script that is inlined in every page. */
  starter: string;
  /** The module that every remote gets for each share key. They become `virtual:provided`. */
  shared: Record<ProvidedModule, string>;
}

function providedModule({ shared }: ShellOptions, { folder }: BuildEnv): WebpackPluginInstance {
  const lines = Object.entries(shared).map(([key, module], index) => {
    const request = module.startsWith('.') ? join(folder, module) : module;
    return `import * as m${index} from ${JSON.stringify(request)}; provided['${key}'] = m${index};`;
  });
  return virtualModules({ provided: ['export const provided = {};', ...lines].join('\n') });
}

/** The shell uses federation's runtime without its plugin, so that it can load it only at need. */
function federationRuntimeFlags(): WebpackPluginInstance {
  return new webpack.DefinePlugin({
    ENV_TARGET: JSON.stringify('web'),
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
    FEDERATION_OPTIMIZE_NO_REMOTE: false,
    FEDERATION_OPTIMIZE_NO_SHARED: false,
  });
}

export function shellConfig(options: ShellOptions): PartConfig {
  return (env) => {
    const entry = options.entries[env.side];
    const provided = providedModule(options, env);
    if (env.side === 'server') {
      // Only a visitor's actions reach Firebase or federation, so the server needs neither.
      const externals = [/^firebase\//, /^@module-federation\//];
      return { ...serverBase(env), entry, externals, plugins: [provided] };
    }
    // In a layer of its own, each entry is one scope with only what it uses.
    const starter: EntryObject = { starter: { import: options.starter, layer: 'starter' } };
    const base = browserBase(env, `${options.name}_${env.stamp}`);
    return {
      ...base,
      entry: env.development
        ? { main: [...SHELL_REFRESH_ENTRIES, entry] }
        : { main: entry, ...starter },
      plugins: [...(base.plugins ?? []), provided, federationRuntimeFlags()],
    };
  };
}
