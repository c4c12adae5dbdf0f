import {
  ASSISTANTS,
  Fault,
  HOME_PATH,
  MARKETING_PATHS,
  messageOf,
  nameOf,
} from '@porchlight/shared/contract';
import { authorisePath, siteRules } from '../hosting/rules';
import { withLock } from '../lock';
import type { Release, Releases } from '../manifest';
import { liveReleases } from '../part-store';
import type { Target } from '../target';
import { robots, sitemap } from './crawler-files';
import { renderDocument, type DocumentRequest } from './document';
import { replacePages } from './pages-store';
import { createRenderer, type Renderer } from './renderer';

type Assembly = Pick<DocumentRequest, 'site' | 'shell' | 'development'>;
type Files = Map<string, string>;

export function fileOf(pathname: string): string {
  return `${decodeURIComponent(pathname).slice(1)}.html`;
}

/** Pages that only boot the shell: the authorise screens, and every address with no file. */
function frames(renderer: Renderer, assembly: Assembly, releases: Releases): Files {
  const frame = (title: string, pathname: string, owner?: Release): string => {
    const head = {
      title: `${title} | ${assembly.site.brand.name}`,
      description: title,
      noindex: true,
    };
    const markup = renderer.renderFrame(pathname);
    return renderDocument({ ...assembly, owner, pathname, head, markup });
  };
  const files = new Map([['404.html', frame('Page not found', '/404')]]);
  for (const assistant of ASSISTANTS) {
    const path = authorisePath(assistant);
    files.set(fileOf(path), frame('Link your account', `${path}/-/-/-`, releases[assistant]));
  }
  return files;
}

async function assemble(
  renderer: Renderer,
  assembly: Assembly,
  releases: Releases,
): Promise<Files> {
  const { site, shell } = assembly;
  const files = frames(renderer, assembly, releases);
  const listed = new Set<string>();
  const redirected = site.marketingSiteUrl ? MARKETING_PATHS : [];

  for (const owner of Object.values(releases)) {
    try {
      for (const pathname of owner.manifest.pages.filter((path) => !redirected.includes(path))) {
        const page = await renderer.renderPage(owner, pathname);
        const html = renderDocument({ ...assembly, owner, pathname, ...page });
        files.set(fileOf(pathname), html);
        if (pathname === HOME_PATH) files.set('index.html', html);
        if (!page.head.noindex) listed.add(page.head.canonicalPath ?? pathname);
      }
    } catch (error) {
      // Its pages still load through 404.html, and no other team is held up.
      if (owner === shell) throw error;
      console.error(`${nameOf(owner.manifest)} could not be prerendered: ${messageOf(error)}`);
    }
  }
  files.set('sitemap.xml', sitemap(site.origins.shell, listed));
  files.set('robots.txt', robots(site.origins.shell));
  return files;
}

/** Assembles the site's HTML from the live releases, with no build. Gives the number of files. */
export function prerender({ sitesDir, environment, development }: Target): Promise<number> {
  return withLock(sitesDir, async () => {
    const releases = liveReleases(sitesDir);
    const { shell } = releases;
    if (!shell) throw new Fault('The shell has no live release to prerender. Release it first.');

    const renderer = createRenderer(shell, environment);
    const { site } = renderer;
    const files = await assemble(renderer, { site, shell, development }, releases);
    const ids = Object.values(releases).map(({ manifest }) => [manifest.part, manifest.id]);
    replacePages(sitesDir, files, { releases: Object.fromEntries(ids), rules: siteRules(site) });
    return files.size;
  });
}
