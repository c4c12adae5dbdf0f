import { join } from 'node:path';
import type { Configuration } from 'webpack';
import { Fault } from '../../both/contract/fault';
import {
  SHARE_KEYS,
  shareKeyOf,
  type ProvidedImport,
  type ProvidedModule,
} from '../../both/contract/provided';
import { sharedVersion } from '../files/package-version';
import {
  browserBase,
  serverBase,
  virtualModules,
  type BuildEnv,
  type PartConfig,
} from './base-config';
import { federation } from './federation';
import { hotScreen } from './refresh';
import { refuseSecondCopies } from './second-copies';

export interface RemoteOptions {
  name: string;
  /** Each screen of `part.ts` as `./<its name>`, with the module whose default export it is. */
  exposes: Record<string, string>;
  /** Taken from the shell. With no fallback copy, a remote cannot bring a second one. */
  shared: readonly (ProvidedImport | ProvidedModule)[];
}

const quote = JSON.stringify;

/** The file of each exposed module, by its name without `./`. */
function exposedFiles({ name, exposes }: RemoteOptions, env: BuildEnv): Map<string, string> {
  const modules = new Map(
    Object.entries(exposes).map(([key, path]) => [key.replace('./', ''), path]),
  );
  for (const screen of Object.keys(env.screens)) {
    if (modules.has(screen)) continue;
    throw new Fault(
      `${name} has the screen "${screen}" in part.ts. Add './${screen}' to "exposes" in webpack.config.ts.`,
    );
  }
  return new Map([...modules].map(([key, path]) => [key, join(env.folder, path)]));
}

/** Every import that stands for a shared module, with its share key. */
function sharedImports({ name, shared }: RemoteOptions): [string, ProvidedModule][] {
  const unknown = shared.filter((request) => !shareKeyOf(request));
  if (unknown.length > 0) {
    throw new Fault(
      `${name} shares ${unknown.join(', ')}, but the shell provides only ${Object.keys(SHARE_KEYS).join(', ')}. ` +
        'Take it out of "shared" in webpack.config.ts, and it is bundled.',
    );
  }
  const keys = shared.map(shareKeyOf);
  return Object.entries(SHARE_KEYS).filter(([, key]) => keys.includes(key));
}

function forBrowser(options: RemoteOptions, env: BuildEnv): Configuration {
  // It is the name of a global variable.
  const container = `${options.name}_${env.stamp}`.replace(/^(?=\d)|\W/g, '_');
  const base = browserBase(env, container);
  const files = [...exposedFiles(options, env)];
  const hot = env.development ? files.filter(([name]) => name in env.screens) : [];
  const exposes = [...files, ...hot.map(([name]) => [name, `virtual:${name}`])].map(
    ([name, file]) => [`./${name}`, { import: file, name }],
  );
  const shared = sharedImports(options).map(([request, shareKey]) => {
    const version = sharedVersion(shareKey, env.folder);
    // A host on Federation's stock set-up shares `react` but not this, which holds no state.
    const fallback = request === 'react/jsx-runtime' && request;
    return [
      request,
      { shareKey, version, requiredVersion: `^${version}`, singleton: true, import: fallback },
    ];
  });
  return {
    ...base,
    entry: {},
    plugins: [
      ...(base.plugins ?? []),
      ...federation(env, {
        name: container,
        filename: env.development ? 'entry.js' : 'entry.[contenthash:10].js',
        exposes: Object.fromEntries(exposes),
        shared: Object.fromEntries(shared),
        // `externalRuntime` would save more, but a host with the default options could not load it.
        experiments: {
          optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
        },
      }),
      refuseSecondCopies(options.shared),
      virtualModules(Object.fromEntries(hot.map(([name, file]) => [name, hotScreen(file)]))),
    ],
  };
}

function forServer(options: RemoteOptions, env: BuildEnv): Configuration {
  const files = exposedFiles(options, env);
  const screens = Object.entries(env.screens).map(
    ([name, { paths }]) =>
      `{ name: ${quote(name)}, paths: ${quote(paths)}, load: () => import(${quote(files.get(name))}) }`,
  );
  return {
    ...serverBase(env),
    entry: 'virtual:screens',
    externals: Object.fromEntries(sharedImports(options)),
    plugins: [virtualModules({ screens: `export const screens = [${screens.join(',\n')}];` })],
  };
}

export function remoteConfig(options: RemoteOptions): PartConfig {
  const config: PartConfig = (env) =>
    (env.side === 'browser' ? forBrowser : forServer)(options, env);
  return Object.assign(config, { exposes: options.exposes });
}
