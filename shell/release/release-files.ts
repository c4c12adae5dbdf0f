import type { Config } from '@porchlight/shared/config';
import type { ReleaseContent } from '@porchlight/shared/contract';
import {
  childrenOf,
  dataPathOf,
  isPicture,
  PAGE_NAMES,
  TEASERS_PATH,
  type PageContent,
  type Teasers,
} from '../src/pages/content/page-content';
import { readPages, type Pages } from './read-pages';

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

function teasersOf({ testimonial, gallery, faq }: Pages): Teasers {
  const questions = faq.sections.flatMap((section) => section.items.slice(0, 1));
  return {
    testimonial,
    gallery: { heading: gallery.heading, description: gallery.description },
    faq: {
      heading: faq.heading,
      questions: questions.slice(0, TEASED_QUESTIONS).map(({ id, heading }) => ({ id, heading })),
    },
  };
}

/** The data and pictures of the shell's own pages, by their path in the release. */
export function releaseFiles(config: Config): Files {
  const { pages, pictures } = readPages(config);
  const files: Files = new Map(pictures.files);
  for (const name of PAGE_NAMES) {
    inlineLeadDrawings(pages[name], files);
    files.set(dataPathOf(name), JSON.stringify(pages[name]));
  }
  return files.set(TEASERS_PATH, JSON.stringify(teasersOf(pages)));
}
