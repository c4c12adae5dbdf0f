import type { Config } from '@porchlight/shared/config';
import type { ReleaseContent } from '@porchlight/shared/contract';
import {
  childrenOf,
  dataPathOf,
  isPicture,
  TEASERS_PATH,
  type PageContent,
  type Picture,
  type Teasers,
} from '../src/pages/content/page-content';
import { screens } from '../src/own-screens';
import { ownRoutes } from '../src/routes';
import { bodyOf, withDescendants } from './outline';
import { readPages, type ReadPages } from './read-pages';
import { pagesByPath } from './site-map';

type Files = ReleaseContent['files'];

const TEASED_QUESTIONS = 4;

/** A drawing at the top of a page travels in its HTML, so the largest paint waits for no request. */
function inlineLeadDrawings({ lead }: PageContent, files: Files): void {
  for (const picture of lead.flatMap(childrenOf).filter(isPicture)) {
    const drawn = files.get(picture.source);
    if (typeof drawn === 'string') {
      picture.source = `data:image/svg+xml,${drawn.replace(/[^\w =/.,:;()-]/gu, encodeURIComponent)}`;
    }
  }
}

function teasersOf({ testimonial, gallery, faq }: ReadPages['pages']): Teasers {
  const questions = faq?.sections.flatMap((section) => section.items.slice(0, 1)) ?? [];
  return {
    testimonial,
    gallery: gallery && { heading: gallery.heading, description: gallery.description },
    faq: faq && {
      heading: faq.heading,
      questions: questions.slice(0, TEASED_QUESTIONS).map(({ id, heading }) => ({ id, heading })),
    },
  };
}

function firstPhoto(page: PageContent): Picture | undefined {
  return withDescendants(bodyOf(page))
    .filter(isPicture)
    .find(({ kind }) => kind === 'photo');
}

async function filesOf({ pages, pictures }: ReadPages): Promise<Files> {
  const previews = await pictures.finish();
  const { files } = pictures;
  for (const [name, page] of Object.entries(pages)) {
    const photo = firstPhoto(page);
    const preview = photo && (await previews.get(photo)?.());
    inlineLeadDrawings(page, files);
    files.set(dataPathOf(name), JSON.stringify({ ...page, preview }));
  }
  return files.set(TEASERS_PATH, JSON.stringify(teasersOf(pages)));
}

/** The shell's own pages: their data, pictures, routes, menu entries and texts. */
export async function releaseContent(config: Config): Promise<ReleaseContent> {
  const read = readPages(config);
  const byPath = pagesByPath(read.pages);
  const paths = [...byPath.keys()];
  const rows = ownRoutes(paths);
  const pathsOf = (name: string): string[] =>
    rows.filter(({ screen }) => screen?.name === name).map(({ path }) => path);
  const menu = Object.entries(read.pages)
    .filter(([name, page]) => page.menu.length > 0 && byPath.has(`/${name}`))
    .map(([name, page]) => ({ label: page.title, to: encodeURI(`/${name}`), in: page.menu }));
  const { direction, messages } = read.language;
  // Every page carries the texts, and none needs those that are drawn into the screenshots.
  const shown = Object.entries(messages).filter(([key]) => !key.startsWith('screenshot.'));
  return {
    files: await filesOf(read),
    pages: paths.map(encodeURI),
    routes: Object.fromEntries(screens.map(({ name }) => [name, pathsOf(name)])),
    warnings: [...read.warnings, ...read.deadPictures],
    shell: { direction, messages: Object.fromEntries(shown), paths, menu },
  };
}
