// All that Porchlight adds to Module Federation's runtime. With it, `loadRemote('alexa@ID/login')`
// loads a screen of that release, and `loadRemote('partner/App')` a module of a foreign remote.
import {
  loadShareSync,
  registerRemotes,
  type ModuleFederationRuntimePlugin,
} from '@module-federation/enhanced/runtime';
import {
  CONTRACT_VERSION,
  entryNamed,
  incompatibilities,
  messageOf,
  originOf,
  releaseFileUrl,
  withDeadline,
  type Boot,
  type ReleaseRef,
  type Remote,
} from '@porchlight/shared/contract';
import { downloadAsset, downloadAssets, downloadJson } from './download';
import { LoadFailure, Overdue } from './load-failure';
import { releasesToTry } from './pointer';

type Resolved = Parameters<NonNullable<ModuleFederationRuntimePlugin['afterResolve']>>[0];

/** The runtime would wait for ever for a manifest, and for minutes for a script. */
function inTime(work: Promise<unknown>): Promise<unknown> {
  return withDeadline(work).catch((error: Error) => {
    throw error.name === 'TimeoutError' ? new Overdue(messageOf(error), work) : error;
  });
}

/**
 * The runtime only warns of a wrong singleton, and an export that the shell lacks is `undefined`.
 * The live release was checked against this shell, but a fallback or a preview may be older than it.
 */
function checkRelease({ shellRelease, versions }: Boot, part: Remote, release: ReleaseRef): void {
  const offered = Object.entries(versions).map(([name, version]) => [
    name,
    { version, exports: Object.keys(loadShareSync<object>(name)()) },
  ]);
  const shell = {
    id: shellRelease,
    contract: CONTRACT_VERSION,
    shared: Object.fromEntries(offered),
  };
  const [misfit] = incompatibilities({ part: 'shell', ...shell }, { part, ...release });
  if (misfit) throw new LoadFailure('incompatible', misfit);
}

function checkReact({ versions }: Boot, remote: Remote, theirs: string | undefined): void {
  if (theirs?.split('.')[0] === versions.react?.split('.')[0]) return;
  const fault = theirs ? `was built for react ${theirs}` : 'does not share react';
  throw new LoadFailure('incompatible', `${remote} ${fault}; the shell provides ${versions.react}`);
}

export function federationPlugin(boot: Boot): ModuleFederationRuntimePlugin {
  const { site } = boot;
  /** By the name that each is registered under. */
  const releases = new Map<string, { origin: string; release: ReleaseRef }>();
  const manifests = new Map<Remote, object>();

  /** The pointer stands in for the manifest, which has no hashes and would cost a round trip more. */
  async function registerRelease(name: string): Promise<void> {
    if (releases.has(name)) return;
    const [remote = '', id] = name.split('@');
    const release = (await releasesToTry(site, remote)).releases.find((each) => each.id === id);
    if (!release) throw new LoadFailure('network', `${remote} names no release ${id}`);
    checkRelease(boot, remote, release);
    const origin = originOf(site, remote);
    const entry = releaseFileUrl(origin, release.id, release.entry.path);
    registerRemotes([{ name, entry, entryGlobalName: release.container }]);
    releases.set(name, { origin, release });
  }

  /** The runtime keeps a manifest for good, but "Try again" must see a new one. */
  async function registerForeign(name: Remote, entry: string): Promise<void> {
    const manifest = await downloadJson<object>(entry);
    if (!manifest || !Object.hasOwn(manifest, 'metaData'))
      throw new LoadFailure('network', `${entry} is no mf-manifest.json`);
    if (manifests.get(name) !== manifest) registerRemotes([{ name, entry }], { force: true });
    manifests.set(name, manifest);
  }

  /** A foreign remote's files have no hashes, but are retried as ours are. */
  async function downloadForeign({ remoteInfo, remoteSnapshot, expose }: Resolved): Promise<void> {
    const { name, entry, type } = remoteInfo;
    if (!remoteSnapshot || !('publicPath' in remoteSnapshot))
      throw new LoadFailure('incompatible', `${name} has no publicPath in its manifest`);
    const { modules, shared, publicPath } = remoteSnapshot;
    const exposed = modules.find(({ modulePath }) => modulePath === expose);
    if (!exposed) throw new LoadFailure('incompatible', `${name} does not expose ${expose}`);
    checkReact(boot, name, shared.find(({ sharedName }) => sharedName === 'react')?.version);

    // A manifest may list the remote's own copy of React among a module's files.
    const fallbacks = shared.flatMap(({ assets }) => assets.js.sync);
    const { js, css } = exposed.assets;
    // The runtime imports a container that is an ES module by itself.
    const scripts = type === 'module' ? [] : [entry, ...js.sync];
    const files = [...scripts, ...css.sync].filter((path) => !fallbacks.includes(path));
    await Promise.all(
      files.map((path) => downloadAsset(new URL(path, publicPath).href, { path, integrity: '' })),
    );
  }

  /** All at once, each held to its hash. The runtime and webpack then find them in the page. */
  function downloadFiles(resolved: Resolved): Promise<void> {
    const ours = releases.get(resolved.remote.name);
    if (!ours) return downloadForeign(resolved);
    const { id, entry, screens } = ours.release;
    const { scripts = [], styles = [] } =
      screens.find(({ name }) => `./${name}` === resolved.expose) ?? {};
    return downloadAssets(ours.origin, id, [entry, ...scripts, ...styles]);
  }

  // The runtime shares one request among callers even if it hangs, which would block every retry.
  // So whatever can hang is awaited in the two hooks that run afresh for each `loadRemote`.
  return {
    name: 'releases',
    async beforeRequest(request) {
      const [name = ''] = request.id.split('/');
      const manifest = entryNamed(site.remotes, name)?.foreign?.manifest;
      await inTime(manifest ? registerForeign(name, manifest) : registerRelease(name));
      return request;
    },
    fetch: async (url) => new Response(JSON.stringify(await downloadJson(url))),
    // The runtime's own preloading would run a foreign remote before its version is checked.
    beforePreloadRemote: ({ preloadOps }) => void preloadOps.splice(0),
    async afterResolve(resolved) {
      await inTime(downloadFiles(resolved));
      return resolved;
    },
  };
}
