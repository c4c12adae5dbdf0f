// The shell reads the pointer. This is for any other host. The library that writes this format
// works only with federation's runtime in the container, and brings TypeScript and Rspack with it.
import webpack, { type Compilation, type WebpackPluginInstance } from 'webpack';

interface Shared {
  shareKey: string;
  version: string;
  requiredVersion: string;
}

function assetsOf(sync: string[] = [], async: string[] = []): object {
  const ending = (extension: string): object => ({
    sync: sync.filter((file) => file.endsWith(extension)),
    async: async.filter((file) => file.endsWith(extension)),
  });
  return { js: ending('.js'), css: ending('.css') };
}

function manifestOf(
  { namedChunkGroups: groups }: Compilation,
  container: string,
  modules: string[],
  shared: Shared[],
): object {
  const named = (name: string): object => ({ id: `${container}:${name}`, name });
  const byKey = new Map(shared.map((each) => [each.shareKey, each]));
  return {
    id: container,
    name: container,
    metaData: {
      name: container,
      type: 'app',
      buildInfo: { buildName: container, buildVersion: container },
      remoteEntry: { name: groups.get(container)?.getFiles()[0], path: '', type: 'global' },
      types: { path: '', name: '', zip: '', api: '' },
      globalName: container,
      publicPath: 'auto',
    },
    shared: [...byKey].map(([key, { version, requiredVersion }]) => ({
      ...named(key),
      version,
      requiredVersion,
      singleton: true,
      assets: assetsOf(),
    })),
    remotes: [],
    exposes: modules.map((name) => {
      const group = groups.get(name);
      const later = group?.getChildren().flatMap((child) => child.getFiles());
      return { ...named(name), path: `./${name}`, assets: assetsOf(group?.getFiles(), later) };
    }),
  };
}

/** Writes `mf-manifest.json`. Each exposed module's chunk must have that module's name. */
export function standardManifest(
  container: string,
  modules: string[],
  shared: Shared[],
): WebpackPluginInstance {
  // By this stage every file has its final name.
  const tap = { name: 'StandardManifest', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  return {
    apply({ hooks }: webpack.Compiler) {
      hooks.thisCompilation.tap(tap.name, (compilation) => {
        compilation.hooks.processAssets.tap(tap, () => {
          const json = JSON.stringify(manifestOf(compilation, container, modules, shared), null, 2);
          compilation.emitAsset('mf-manifest.json', new webpack.sources.RawSource(json));
        });
      });
    },
  };
}
