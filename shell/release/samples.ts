import { demoWordsFinder } from './demo-words';
import type { ReadPages } from './read-pages';

export interface Samples {
  /** The files that say so, by `sample: true` or in their text, such as `privacypolicy.md`. */
  pages: string[];
  /** The other files that have sentences or drawings of the built-in pages, each with those. */
  borrowed: Record<string, string[]>;
  /** The names of the app screenshots that are still drawn, such as `dashboard`. */
  screenshots: string[];
}

/** What a maker has yet to replace. */
export function listSamples({ pages, texts, pictures }: ReadPages): Samples {
  const demoWordsIn = demoWordsFinder();
  const files = Object.entries(pages).map(([name, page]) => {
    const { kept, isStandIn } = demoWordsIn(texts[name] ?? '');
    return { file: `${name}.md`, kept, isSample: page.sample || isStandIn };
  });
  const borrowing = files.filter(({ isSample, kept }) => !isSample && kept.length > 0);
  return {
    pages: files.filter(({ isSample }) => isSample).map(({ file }) => file),
    borrowed: Object.fromEntries(borrowing.map(({ file, kept }) => [file, kept])),
    screenshots: [...pictures.sampleScreenshots],
  };
}
