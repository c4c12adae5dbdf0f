import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { hasTag, textOf, type PageContent, type PageName } from '../src/pages/content/page-content';
import { splitFrontMatter } from './front-matter';
import { parseMarkdown } from './markdown';
import { outlineOf } from './outline';
import { readPageFiles, type PageFile } from './page-files';
import { PageReader } from './page-reader';
import { Pictures } from './pictures';

export type Pages = Record<PageName, PageContent>;

function readPage({ name, text }: PageFile, reader: PageReader): PageContent {
  const { settings, markdown } = splitFrontMatter(text, reader);
  const nodes = parseMarkdown(markdown, reader);
  const outline = outlineOf(nodes);
  const heading = outline.heading || settings.title || '';
  // An empty testimonial is how a maker says that there is none.
  const isLeftOut = name === 'testimonial' && nodes.length === 0;
  if (!heading && !isLeftOut) reader.report(1, 'the page needs a heading, such as "# About us"');

  const firstParagraph = outline.lead.find((node) => hasTag(node, 'p'));
  return {
    version: 1,
    ...outline,
    heading,
    title: settings.title || heading,
    description: settings.description || textOf(firstParagraph ?? heading),
    sample: settings.sample,
  };
}

/** Reads every page and the pictures that they show. Lists all faults together. */
export function readPages(config: Config): { pages: Pages; pictures: Pictures } {
  const pictures = new Pictures(config);
  const problems: string[] = [];
  const pages = readPageFiles(config).map((file) => {
    const reader = new PageReader(file.path, config.brand, pictures);
    const page = readPage(file, reader);
    problems.push(...reader.problems);
    return [file.name, page];
  });
  problems.push(...pictures.strayScreenshots().map((stray) => `content.screenshots: ${stray}`));
  if (problems.length > 0) throw Fault.listing("The site's pages have faults:", problems);
  return { pages: Object.fromEntries(pages), pictures };
}
