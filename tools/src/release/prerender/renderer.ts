import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import {
  Fault,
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
import { digestOf, inside } from '@porchlight/shared/files';
import { z } from 'zod';
import { version } from '../../../../package.json';
import type { Release } from '../../build/manifest';
import { SETTINGS_FILE } from '../../build/shell-content';
import { answersOf, processScript, serverScript } from '../../sandbox/sandbox';
import { markupFault } from './own-markup';
import { RenderedPages, type RenderedPage } from './rendered-pages';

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

/** All that is taken from a release for one of its pages or probes. */
export type RenderedScreen = { pathname: string } & (
  { markup(): string; head: PageHead; snapshot(): Snapshot } | { fault: string }
);

/** Without an owner, it is the header and footer around a page that is still to come. */
export interface FrameRequest {
  pathname: string;
  owner?: Release;
}

export interface Renderer {
  site: Site;
  /** One at a time and in any order, so that thousands need little memory. */
  renderScreens(release: Release): AsyncIterable<RenderedScreen>;
  /** Only the shell's own code draws these. They come in the order asked. */
  renderFrames(frames: FrameRequest[], menus: Menus): AsyncIterable<string>;
}

export function fillFrame(frame: string, markup: string): string {
  return frame.replace(SLOT, () => markup);
}

/** The files that a screen may read, each with its digest. */
function dataFiles({ folder, manifest }: Release): Map<string, { text: string; digest: string }> {
  const paths = Object.keys(manifest.files).filter((path) => DATA_FILE.test(path));
  return new Map(
    paths.map((path) => {
      const text = readFileSync(inside(folder, path), 'utf8');
      return [path, { text, digest: digestOf(text) }];
    }),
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
  digestAt: (path: string) => string | null,
): RenderedPage | { fault: string } {
  const { data } = resultSchema.safeParse(result);
  if (!data)
    return { fault: 'its screen gave no element, or no head with a title and a description' };
  if ('fault' in data) return data;
  const fault = markupFault(data.markup);
  if (fault) return { fault };
  return {
    head: data.head,
    markup: () => data.markup,
    read: Object.fromEntries(data.read.map((path) => [path, digestAt(path)])),
  };
}

/** Renders any release's screens inside this shell release, as the browser will. */
export function createRenderer(shellRelease: Release, environment: Environment): Renderer {
  const site = siteOf(shellRelease, environment);
  const shell = serverScript(shellRelease.folder);

  /** A page is rendered only if its code, its site or a file that it read has changed. */
  async function* renderScreens(owner: Release): AsyncGenerator<RenderedScreen> {
    const { part, id: release, screens, pages, probes } = owner.manifest;
    const remote = part === 'shell' ? undefined : serverScript(owner.folder);
    const routes = screens.map(({ name, paths }) => ({ name, paths }));
    const key = digestOf(
      JSON.stringify([
        version,
        process.version,
        processScript(),
        shell,
        remote,
        site,
        part,
        routes,
      ]),
    );
    const kept = new RenderedPages(owner, key);
    const files = dataFiles(owner);
    const digestAt = (path: string): string | null => files.get(path)?.digest ?? null;
    const screenOf = (pathname: string, { markup, head, read }: RenderedPage): RenderedScreen => {
      const snapshot = (): Snapshot => {
        const values = Object.keys(read).map((path) => [
          path,
          JSON.parse(files.get(path)?.text ?? 'null'),
        ]);
        return { part, release, pathname, data: Object.fromEntries(values) };
      };
      return { pathname, markup, head, snapshot };
    };

    const pathnames = [...new Set([...pages, ...probes])];
    const due: { pathname: string; screen: string; route: string }[] = [];
    kept.forgetAllBut(pathnames);
    for (const pathname of pathnames) {
      // A running site answers requests meanwhile.
      await setImmediate();
      const page = kept.recall(pathname);
      if (page && Object.entries(page.read).every(([path, digest]) => digestAt(path) === digest)) {
        yield screenOf(pathname, page);
        continue;
      }
      const match = matchScreen(routes, pathname);
      if (match) due.push({ pathname, screen: match.screen.name, route: match.route });
      else yield { pathname, fault: 'no screen has that path' };
    }
    if (due.length === 0) return;

    const job = {
      task: 'renderScreens',
      shell,
      remote,
      site,
      part,
      release,
      assets: releaseFileUrl(originOf(site, part), release, ''),
      files: Object.fromEntries([...files].map(([path, { text }]) => [path, text])),
      pages: due,
    } as const;
    const waiting = due.values();
    for await (const answer of answersOf(part, job, due.length)) {
      const pathname = waiting.next().value?.pathname;
      if (pathname === undefined) break;
      const page = accept(answer, digestAt);
      if ('markup' in page) kept.keep(pathname, page);
      yield 'markup' in page ? screenOf(pathname, page) : { pathname, ...page };
    }
    if (!waiting.next().done) throw new Fault('it left out some of its pages');
  }

  function renderFrames(requests: FrameRequest[], menus: Menus): AsyncIterable<string> {
    const frames = requests.map(({ pathname, owner }) => {
      if (!owner) return { pathname };
      const { part, id: release } = owner.manifest;
      return { pathname, content: { part, release, route: '*', page: { element: SLOT } } };
    });
    const job = { task: 'renderFrames', shell, site, menus, frames } as const;
    return answersOf('shell', job, frames.length) as AsyncIterable<string>;
  }

  return { site, renderScreens, renderFrames };
}
