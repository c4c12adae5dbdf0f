import {
  FEDERATION_RUNTIME,
  originOf,
  POINTER_FILE,
  previewPath,
  releaseFileUrl,
  matchScreen,
  type Asset,
  type Boot,
  type Pointer,
  type ReleaseRef,
  type Remote,
  type RemoteEntry,
  type Screen,
} from '@porchlight/shared/contract';
import { misfits, takeDefault } from './containers';
import { downloadAsset, downloadJson } from './download';
import { LoadFailure } from './load-failure';
import { previewOf } from './preview';
import { placeInRollout } from './rollout';
import type { RoutedScreen, ScreenSource } from './screen-source';

function loadFederation(): Promise<typeof import('./federation')> {
  return import(/* webpackChunkName: "federation" */ './federation');
}

async function downloadAll(
  origin: string,
  { id }: ReleaseRef,
  assets: Asset[] = [],
): Promise<void> {
  await Promise.all(
    assets.map((asset) => downloadAsset(releaseFileUrl(origin, id, asset.path), asset)),
  );
}

async function loadScreen(
  boot: Boot,
  origin: string,
  release: ReleaseRef,
  pathname: string,
): Promise<RoutedScreen | undefined> {
  const match = matchScreen(release.screens, pathname);
  if (!match) return undefined;
  const { screen, route } = match;

  // Such a release's entry needs the runtime as it starts.
  const runtime = FEDERATION_RUNTIME in release.shared ? await loadFederation() : undefined;
  // The pointer lists every file, so all load at once instead of each finding the next.
  await downloadAll(origin, release, [release.entry, ...screen.scripts, ...screen.styles]);
  const container = {
    name: release.container,
    entry: releaseFileUrl(origin, release.id, release.entry.path),
  };
  const take = runtime?.importDefault ?? takeDefault;
  return { route, screen: await take<Screen>(boot, container, screen.name) };
}

/** Any other release may count on its screen being mounted afresh for each path. */
function hasNestedRoutes({ shared }: ReleaseRef): boolean {
  const imported = shared['react-router-dom']?.exports ?? [];
  return imported.includes('Routes') || imported.includes('useRoutes');
}

/** The releases to try, best first. The pointer is read once, so a tab stays on its release. */
export async function remoteSources(remote: Remote, boot: Boot): Promise<ScreenSource[]> {
  const origin = originOf(boot.site, remote);
  const wanted = previewOf(remote);
  const [pointer, preview] = await Promise.all([
    downloadJson<Pointer>(`${origin}/${POINTER_FILE}`),
    wanted ? downloadJson<ReleaseRef>(`${origin}/${previewPath(wanted)}`) : undefined,
  ]);
  const { next, trial } = pointer && !wanted ? placeInRollout(remote, pointer) : {};
  const usual = next ? [next, pointer?.live] : [pointer?.live, pointer?.previous];
  const releases = preview ? [preview] : usual.filter((ref) => !!ref);
  if (releases.length === 0) throw new LoadFailure('network', `${origin} names no live release`);

  return releases.map((release) => ({
    release: release.id,
    preview: wanted,
    trial,
    hasNestedRoutes: hasNestedRoutes(release),
    download: (name) => downloadAll(origin, release, release.namedChunks?.[name]),
    async loadScreen(pathname) {
      const [misfit] = misfits(boot, remote, release);
      if (misfit) throw new LoadFailure('incompatible', misfit);
      return loadScreen(boot, origin, release, pathname);
    },
  }));
}

/** One component for all of a route, from a remote that was built elsewhere. */
export function foreignSource(
  remote: Remote,
  route: string,
  foreign: NonNullable<RemoteEntry['foreign']>,
  boot: Boot,
): ScreenSource {
  return {
    release: 'foreign',
    hasNestedRoutes: true,
    async loadScreen() {
      const [{ importDefault }, { foreignScreen }] = await Promise.all([
        loadFederation(),
        import(/* webpackChunkName: "foreign" */ './foreign'),
      ]);
      return { route, screen: await foreignScreen(remote, foreign, boot, importDefault) };
    },
  };
}
