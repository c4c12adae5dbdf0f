import {
  POINTER_FILE,
  releaseFileUrl,
  matchScreen,
  type Asset,
  type Boot,
  type Pointer,
  type ReleaseRef,
  type Remote,
} from '@porchlight/shared/contract';
import { abandonDownloads, downloadJson, downloadScript, downloadStyle } from './download';
import { LoadFailure } from './load-failure';
import { previewOf } from './preview';
import type { RoutedScreen, ScreenSource } from './screen-source';

function loadFederation(): Promise<typeof import('./federation')> {
  return import(/* webpackChunkName: "federation" */ './federation').catch((error: unknown) => {
    throw new LoadFailure('network', String(error));
  });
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

  // The pointer lists every file, so all load at once instead of each finding the next.
  const urlOf = (asset: Asset): string => releaseFileUrl(origin, release.id, asset.path);
  const [{ importScreen }] = await Promise.all([
    loadFederation(),
    ...[release.entry, ...screen.scripts].map((asset) => downloadScript(urlOf(asset), asset)),
    ...screen.styles.map((asset) => downloadStyle(urlOf(asset), asset)),
  ]);
  return {
    route,
    screen: await importScreen(boot, release.container, urlOf(release.entry), screen.name),
  };
}

/** Any other release may count on its screen being mounted afresh for each path. */
function hasNestedRoutes({ shared }: ReleaseRef): boolean {
  const imported = shared['react-router-dom']?.exports ?? [];
  return imported.includes('Routes') || imported.includes('useRoutes');
}

/** The releases to try, best first. The pointer is read once, so a tab stays on its release. */
export async function remoteSources(remote: Remote, boot: Boot): Promise<ScreenSource[]> {
  const origin = boot.site.origins[remote];
  const [pointer, { misfits }] = await Promise.all([
    downloadJson<Pointer>(`${origin}/${POINTER_FILE}`),
    loadFederation(),
  ]);
  const preview = pointer?.staged.find(({ id }) => id === previewOf(remote));
  const releases = preview ? [preview] : [pointer?.live, pointer?.previous].filter((ref) => !!ref);
  if (releases.length === 0) throw new LoadFailure('network', `${origin} names no live release`);

  return releases.map((release) => ({
    release: release.id,
    isPreview: release === preview,
    hasNestedRoutes: hasNestedRoutes(release),
    async loadScreen(pathname) {
      const [misfit] = misfits(boot, remote, release);
      if (misfit) throw new LoadFailure('incompatible', misfit);
      return loadScreen(boot, origin, release, pathname);
    },
  }));
}

/** After a failure: read the pointer again, and wait no longer for what has not arrived. */
export function forgetRemote(origin: string): void {
  abandonDownloads(origin, `${origin}/${POINTER_FILE}`);
}
