import type { Config } from '@porchlight/shared/config';
import { PAGE_NAMES } from '../src/pages/content/page-content';
import { readPageFiles } from './page-files';
import { readPages } from './read-pages';

export interface Samples {
  /** The files that say `sample: true`, such as `privacypolicy.md`. */
  pages: string[];
  /** The other files that still have the built-in words, which describe the demo's products. */
  unedited: string[];
  /** The names of the app screenshots that are still drawn, such as `dashboard`. */
  screenshots: string[];
}

/** What a maker has yet to replace. Throws a `Fault` for pages that could not be released. */
export function listSamples(config: Config): Samples {
  const { pages, pictures } = readPages(config);
  const builtIn = readPageFiles({ ...config, content: {} });
  const unedited = readPageFiles(config).filter(
    ({ name, text }, index) => !pages[name].sample && text === builtIn[index]?.text,
  );
  return {
    unedited: unedited.map(({ name }) => `${name}.md`),
    pages: PAGE_NAMES.filter((name) => pages[name].sample).map((name) => `${name}.md`),
    screenshots: [...pictures.sampleScreenshots],
  };
}
