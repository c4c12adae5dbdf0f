import type { ReadPages } from './read-pages';

export interface Samples {
  /** The files that say `sample: true`, such as `privacypolicy.md`. */
  pages: string[];
  /** The other files that still have the built-in words, which describe the demo's products. */
  unedited: string[];
  /** The names of the app screenshots that are still drawn, such as `dashboard`. */
  screenshots: string[];
}

/** What a maker has yet to replace. */
export function listSamples({ pages, unedited, pictures }: ReadPages): Samples {
  const marked = Object.keys(pages).filter((name) => pages[name]?.sample);
  return {
    unedited: unedited.filter((name) => !marked.includes(name)).map((name) => `${name}.md`),
    pages: marked.map((name) => `${name}.md`),
    screenshots: [...pictures.sampleScreenshots],
  };
}
