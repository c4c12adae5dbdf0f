import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import {
  releaseFileUrl,
  matchScreen,
  type Environment,
  type PageHead,
  type ScreenContext,
  type ServerBundle,
  type Site,
  type SiteSettings,
  type Snapshot,
} from '@porchlight/shared/contract';
import { SETTINGS_FILE } from '../../build/shell-content';
import { inside } from '../../workspace/files';
import type { Release } from '../manifest';
import { runRemoteBundle, runShellBundle } from './sandbox';

export interface RenderedPage {
  markup: string;
  head: PageHead;
  snapshot?: Snapshot;
}

export interface Renderer {
  site: Site;
  renderPage(release: Release, pathname: string): Promise<RenderedPage>;
  /** The header and footer alone. */
  renderFrame(pathname: string): string;
}

function readJson<Value>({ folder, manifest }: Release, path: string): Value | undefined {
  if (!Object.hasOwn(manifest.files, path)) return undefined;
  return JSON.parse(readFileSync(inside(folder, path), 'utf8')) as Value;
}

function siteOf(shell: Release, environment: Environment): Site {
  const settings = readJson<SiteSettings>(shell, SETTINGS_FILE);
  if (!settings) throw new Error(`The shell's release has no ${SETTINGS_FILE}`);
  const logoUrl = releaseFileUrl(
    environment.origins.shell,
    shell.manifest.id,
    settings.brand.logoUrl,
  );
  return { ...settings, brand: { ...settings.brand, logoUrl }, ...environment };
}

/** Renders any release's screens inside this shell release, as the browser will. */
export function createRenderer(shell: Release, environment: Environment): Renderer {
  const site = siteOf(shell, environment);
  const host = runShellBundle(shell.folder);
  const bundles = new Map<string, ServerBundle>([[shell.folder, host]]);

  function bundleOf({ folder }: Release): ServerBundle {
    const bundle = bundles.get(folder) ?? runRemoteBundle(folder, host);
    bundles.set(folder, bundle);
    return bundle;
  }

  async function renderPage(release: Release, pathname: string): Promise<RenderedPage> {
    // Thousands of pages in a row would starve the timer that keeps the folder's lock fresh.
    await setImmediate();
    const { part, id } = release.manifest;
    const { screen, route } = matchScreen(bundleOf(release).screens, pathname) ?? {};
    if (!screen || !route) throw new Error('no screen has that path');

    const data: Record<string, unknown> = {};
    const context: ScreenContext = {
      pathname,
      search: '',
      languages: [],
      snapshot: true,
      site,
      assetUrl: (path) => releaseFileUrl(site.origins[part], id, path),
      readData: async <Value>(path: string) => {
        const value = readJson<Value>(release, path);
        data[path] = value ?? null;
        return value;
      },
    };
    const page = await (await screen.load()).default(context);
    const markup = host.render({ site, pathname, content: { part, release: id, route, page } });
    return { markup, head: page.head, snapshot: { part, release: id, pathname, data } };
  }

  return { site, renderPage, renderFrame: (pathname) => host.render({ site, pathname }) };
}
