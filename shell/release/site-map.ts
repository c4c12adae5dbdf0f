import type { Config } from '@porchlight/shared/config';
import { MARKETING_PATHS, type SiteMap } from '@porchlight/shared/contract';
import { BUILT_IN_PAGES, type PageContent } from '../src/pages/content/page-content';
import { routes } from '../src/routes';
import { anchorsOf } from './outline';
import { readPages, type ReadPages } from './read-pages';

/** Each page of the site, by its path. */
export function pagesByPath(pages: ReadPages['pages']): Map<string, PageContent> {
  const own = Object.keys(pages).filter((name) => !BUILT_IN_PAGES.includes(name));
  const rows = [...routes, ...own.map((name) => ({ path: `/${name}`, page: name }))];
  return new Map(
    rows.flatMap(({ path, page = path.slice(1) }) => {
      const content = pages[page];
      return content ? [[path, content] as const] : [];
    }),
  );
}

export function siteMap(config: Config): SiteMap {
  const { pages, links } = readPages(config);
  const anchored = [...pagesByPath(pages)].map(([path, page]) => [
    path,
    ['main', ...anchorsOf(page)],
  ]);
  const elsewhere = (config.marketingSiteUrl ? MARKETING_PATHS : ['/']).map((path) => [path, null]);
  return { pages: Object.fromEntries([...anchored, ...elsewhere]), links };
}
