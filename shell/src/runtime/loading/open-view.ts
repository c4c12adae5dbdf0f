import { screens } from '@porchlight/screens';
import { ownerOf, type Part } from '@porchlight/shared/contract/parts';
import { releaseFileUrl, type Boot } from '@porchlight/shared/contract/release';
import {
  HOME_PATH,
  isSamePath,
  MARKETING_PATHS,
  matchesPattern,
} from '@porchlight/shared/contract/routes';
import type { View } from '../view';
import { downloadJson } from './download';
import { firstToLoad } from './first-to-load';
import { reportFailure, withDeadline } from './load-failure';
import { forgetRemote, remoteSources } from './remote-sources';
import { bundledSource, type ScreenSource } from './screen-source';
import { fetchSnapshot, snapshotIn } from './snapshot';

const GIVE_UP_MS = 10_000;
const FALL_BACK_MS = 5_000;

interface Address {
  pathname: string;
  search: string;
}

/** Turns an address into a view. It never rejects: a failure is a view too. */
export interface ViewOpener {
  /** For the address that the document was loaded with, whose snapshot may be hydrated. */
  openFirst(address: Address): Promise<View>;
  open(address: Address): Promise<View>;
  prefetch(pathname: string): void;
  /** The next attempt at this part asks again which release is live. */
  forget(part: Part): void;
}

export function createViewOpener(boot: Boot): ViewOpener {
  const { site, shellRelease, snapshot } = boot;
  // A part keeps the release that last worked, so that two screens of one flow never differ.
  const working = new Map<Part, ScreenSource>([['shell', bundledSource(shellRelease, screens)]]);

  async function viewFrom(source: ScreenSource, address: Address, isFirst: boolean): Promise<View> {
    const { pathname, search } = address;
    const { release, isPreview } = source;
    const part = ownerOf(pathname);
    const screen = await source.loadScreen(pathname);
    if (!screen) return { kind: 'redirect', to: HOME_PATH };

    const own = snapshot?.part === part && snapshot.release === release ? snapshot : undefined;
    const hydrates = isFirst && own !== undefined && isSamePath(own.pathname, pathname);
    const assetUrl = (path: string): string => releaseFileUrl(site.origins[part], release, path);
    const readData = async <Value>(path: string): Promise<Value | undefined> =>
      own && Object.hasOwn(own.data, path)
        ? ((own.data[path] ?? undefined) as Value | undefined)
        : downloadJson<Value>(assetUrl(path));
    const { languages } = navigator;
    const context = { pathname, search, languages, snapshot: hydrates, site, assetUrl, readData };
    return { kind: 'page', part, release, page: await screen(context), hydrates, isPreview };
  }

  async function sourcesOf(part: Part): Promise<ScreenSource[]> {
    const known = working.get(part);
    if (known) return [known];
    return part === 'shell' ? [] : remoteSources(part, boot);
  }

  function forget(part: Part): void {
    if (part !== 'shell') working.delete(part);
    forgetRemote(site.origins[part]);
  }

  function externalAddress(pathname: string): string | null {
    const isExternal = MARKETING_PATHS.some((path) => matchesPattern(path, pathname));
    return isExternal ? site.marketingSiteUrl : null;
  }

  async function open(address: Address, isFirst: boolean): Promise<View> {
    const external = externalAddress(address.pathname);
    if (external) return { kind: 'redirect', to: external };

    const part = ownerOf(address.pathname);
    let sources: ScreenSource[] = [];
    const attempt = async (source: ScreenSource): Promise<[ScreenSource, View]> => {
      try {
        return [source, await viewFrom(source, address, isFirst)];
      } catch (error) {
        reportFailure(part, source.release, error);
        throw error;
      }
    };
    const load = async (): Promise<[ScreenSource, View]> => {
      sources = await sourcesOf(part);
      return firstToLoad(sources, attempt, FALL_BACK_MS);
    };

    try {
      const [source, view] = await withDeadline(load(), GIVE_UP_MS);
      working.set(part, source);
      return view;
    } catch (error) {
      reportFailure(part, sources[0]?.release ?? null, error);
      forget(part);
      const kept = isFirst
        ? snapshotIn(document, part)
        : await fetchSnapshot(address.pathname, part);
      return { kind: 'failed', part, snapshot: kept };
    }
  }

  function prefetch(pathname: string): void {
    if (externalAddress(pathname)) return;
    const part = ownerOf(pathname);
    sourcesOf(part)
      .then(([source]) => source && viewFrom(source, { pathname, search: '' }, false))
      .catch(() => undefined);
  }

  return {
    openFirst: (address) => open(address, true),
    open: (address) => open(address, false),
    prefetch,
    forget,
  };
}
