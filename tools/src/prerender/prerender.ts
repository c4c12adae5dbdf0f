import { ASSISTANTS } from '@porchlight/shared/contract/parts';
import { HOME_PATH, MARKETING_PATHS } from '@porchlight/shared/contract/routes';
import { Fault, messageOf } from '@porchlight/shared/fault';
import { authorisePath, siteRules } from '../hosting/rules';
import { withSitesLock } from '../releases/lock';
import { nameOf, type Release, type Releases } from '../releases/manifest';
import { liveReleases } from '../releases/part-store';
import type { Target } from '../releases/target';
import { robots, sitemap } from './crawler-files';
import { renderDocument } from './document';
import { replacePages } from './pages-store';
import { createRenderer, type Renderer } from './renderer';

/** Pages that only boot the shell: the authorise screens, and every address with no file. */
function frames(renderer: Renderer, shell: Release, releases: Releases): [string, string][] {
  const { site } = renderer;
  const frame = (title: string, pathname: string, owner?: Release): string => {
    const head = { title: `${title} | ${site.brand.name}`, description: title, noindex: true };
    return renderDocument({
      site,
      shell,
      owner,
      pathname,
      head,
      markup: renderer.renderFrame(pathname),
    });
  };
  const authorise = ASSISTANTS.map((assistant): [string, string] => [
    `${authorisePath(assistant).slice(1)}.html`,
    frame('Link your account', `${authorisePath(assistant)}/-/-/-`, releases[assistant]),
  ]);
  return [...authorise, ['404.html', frame('Page not found', '/404')]];
}

export async function assemblePages(
  renderer: Renderer,
  shell: Release,
  releases: Releases,
): Promise<Map<string, string>> {
  const { site } = renderer;
  const files = new Map(frames(renderer, shell, releases));
  const listed = new Set<string>();
  const redirected = site.marketingSiteUrl ? MARKETING_PATHS : [];

  for (const owner of Object.values(releases)) {
    try {
      for (const pathname of owner.manifest.pages.filter((path) => !redirected.includes(path))) {
        const page = await renderer.renderPage(owner, pathname);
        const html = renderDocument({ site, shell, owner, pathname, ...page });
        files.set(`${decodeURIComponent(pathname).slice(1)}.html`, html);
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
export function prerender({ sitesDir, environment }: Target): Promise<number> {
  return withSitesLock(sitesDir, async () => {
    const releases = liveReleases(sitesDir);
    const { shell } = releases;
    if (!shell) throw new Fault('The shell has no live release to prerender. Release it first.');

    const renderer = createRenderer(shell, environment);
    const files = await assemblePages(renderer, shell, releases);
    const ids = Object.values(releases).map(({ manifest }) => [manifest.part, manifest.id]);
    replacePages(sitesDir, files, {
      releases: Object.fromEntries(ids),
      rules: siteRules(renderer.site),
    });
    return files.size;
  });
}
