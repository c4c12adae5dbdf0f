import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  entryNamed,
  matchScreen,
  originOf,
  releaseFileUrl,
  type Environment,
  type Menus,
  type PageHead,
  type Site,
  type SiteSettings,
  type Snapshot,
} from '@porchlight/shared/contract';
import { z } from 'zod';
import { version } from '../../../../package.json';
import { SETTINGS_FILE } from '../../build/shell-content';
import { inside, replaceJson } from '../../workspace/files';
import type { Release } from '../manifest';
import { markupFault } from './own-markup';
import { runApart, serverScript } from './sandbox';

/** Beside a part's pointer, and never deployed. It can be deleted. */
const RENDERED_FILE = '.rendered.json';
const DATA_FILE = /(json|(^|\/)[^./]+)$/i;
/** Marks a screen's place in a frame. */
const SLOT = randomUUID();

const headSchema = z.object({
  title: z.string(),
  description: z.string(),
  canonicalPath: z.string().startsWith('/').optional(),
  image: z.string().optional(),
  jsonLd: z.array(z.looseObject({})).optional(),
  noindex: z.boolean().optional(),
});
const resultSchema = z.union([
  z.object({ fault: z.string() }),
  z.object({ markup: z.string(), head: headSchema, read: z.array(z.string()) }),
]);

/** All that is taken from a release for one of its pages. */
export interface RenderedScreen {
  markup: string;
  head: PageHead;
  snapshot: Snapshot;
}

/** By path, for each of a release's pages and probes. */
export type Screens = Map<string, RenderedScreen | { fault: string }>;

/** Without an owner, it is the header and footer around a page that is still to come. */
export interface FrameRequest {
  pathname: string;
  owner?: Release;
}

export interface Renderer {
  site: Site;
  renderScreens(release: Release): Promise<Screens>;
  /** Only the shell's own code draws these. */
  renderFrames(frames: FrameRequest[], menus: Menus): Promise<string[]>;
}

/** The screens that a part gave last time, if it was asked the very same. */
function recall(file: string, key: string): Screens | undefined {
  try {
    const last = JSON.parse(readFileSync(file, 'utf8')) as { key: string; screens: [] };
    return last.key === key ? new Map(last.screens) : undefined;
  } catch {
    return undefined;
  }
}

export function fillFrame(frame: string, markup: string): string {
  return frame.replace(SLOT, () => markup);
}

function dataFiles({ folder, manifest }: Release): Record<string, string> {
  const paths = Object.keys(manifest.files).filter((path) => DATA_FILE.test(path));
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(inside(folder, path), 'utf8')]),
  );
}

function siteOf(shell: Release, environment: Environment): Site {
  const file = inside(shell.folder, SETTINGS_FILE);
  const settings = JSON.parse(readFileSync(file, 'utf8')) as SiteSettings;
  const logoUrl = releaseFileUrl(
    environment.origins.shell,
    shell.manifest.id,
    settings.brand.logoUrl,
  );
  return { ...settings, brand: { ...settings.brand, logoUrl }, ...environment };
}

/** Takes one result from a release's process, which may have written anything at all. */
function accept(
  result: unknown,
  page: Omit<Snapshot, 'data'>,
  files: Record<string, string>,
): RenderedScreen | { fault: string } {
  const { data } = resultSchema.safeParse(result);
  if (!data)
    return { fault: 'its screen gave no element, or no head with a title and a description' };
  if ('fault' in data) return data;
  const { markup, head, read } = data;
  const fault = markupFault(markup);
  if (fault) return { fault };
  const values = read.map((path) => [path, JSON.parse(entryNamed(files, path) ?? 'null')]);
  return { markup, head, snapshot: { ...page, data: Object.fromEntries(values) } };
}

/** Renders any release's screens inside this shell release, as the browser will. */
export function createRenderer(shellRelease: Release, environment: Environment): Renderer {
  const site = siteOf(shellRelease, environment);
  const shell = serverScript(shellRelease.folder);

  async function renderScreens(owner: Release): Promise<Screens> {
    const { part, id: release, screens: declared, pages, probes } = owner.manifest;
    const matches = [...pages, ...probes].map((pathname) => {
      const match = matchScreen(declared, pathname);
      return { pathname, screen: match?.screen.name, route: match?.route };
    });
    const job = {
      task: 'renderScreens',
      shell,
      remote: part === 'shell' ? undefined : serverScript(owner.folder),
      site,
      part,
      release,
      assets: releaseFileUrl(originOf(site, part), release, ''),
      files: dataFiles(owner),
      pages: matches,
    } as const;
    const key = createHash('sha256')
      .update(JSON.stringify([version, job]))
      .digest('hex');
    // One team's release then renders no other team's pages, nor its own twice.
    const file = join(owner.folder, '../..', RENDERED_FILE);
    const known = recall(file, key);
    if (known) return known;

    const results = z.array(z.unknown()).parse(await runApart(part, job));
    const screens: Screens = new Map();
    for (const [index, { pathname, screen }] of matches.entries()) {
      // Thousands of pages in a row would starve the timer that keeps the folder's lock fresh.
      await setImmediate();
      const result = screen ? results[index] : { fault: 'no screen has that path' };
      screens.set(pathname, accept(result, { part, release, pathname }, job.files));
    }
    const isWhole = [...screens.values()].every((screen) => 'markup' in screen);
    if (isWhole) replaceJson(file, { key, screens: [...screens] });
    return screens;
  }

  async function renderFrames(requests: FrameRequest[], menus: Menus): Promise<string[]> {
    const frames = requests.map(({ pathname, owner }) => {
      if (!owner) return { pathname };
      const { part, id: release } = owner.manifest;
      return { pathname, content: { part, release, route: '*', page: { element: SLOT } } };
    });
    const job = { task: 'renderFrames', shell, site, menus, frames } as const;
    return (await runApart('shell', job)) as string[];
  }

  return { site, renderScreens, renderFrames };
}
