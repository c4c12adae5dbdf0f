import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault, type SiteMap } from '@porchlight/shared/contract';
import { wordsOf, type Language } from '@porchlight/shared/language';
import { readSiteLanguage, unusedMessageFiles } from '@porchlight/shared/language/release';
import { hasTag, textOf, type PageContent } from '../src/pages/content/page-content';
import { withoutComments } from './comments';
import { splitFrontMatter } from './front-matter';
import { parseMarkdown } from './markdown';
import { outlineOf } from './outline';
import { readPageFiles } from './page-files';
import { PageReader } from './page-reader';
import { Pictures } from './pictures';

/** The pages that cannot be left out, and why. */
const NEEDED = new Map([
  ['home', 'every unknown address leads to it'],
  ['privacypolicy', 'the link screens must link to it'],
]);

export interface ReadPages {
  /** By name, without those that are left out. */
  pages: Record<string, PageContent>;
  /** Their Markdown, without its comments. */
  texts: Record<string, string>;
  pictures: Pictures;
  language: Language;
  links: NonNullable<SiteMap['links']>;
  deadPictures: string[];
  warnings: string[];
}

/** Undefined for an empty file, which is how a maker leaves a page out. */
function readPage(name: string, text: string, reader: PageReader): PageContent | undefined {
  const { settings, markdown } = splitFrontMatter(text, reader);
  const nodes = parseMarkdown(markdown, reader);
  if (text.trim() === '' || (name === 'testimonial' && nodes.length === 0)) {
    if (NEEDED.has(name)) reader.report(1, `this page cannot be left out: ${NEEDED.get(name)}`);
    return undefined;
  }
  const outline = outlineOf(nodes);
  const heading = outline.heading || settings.title || '';
  if (!heading) reader.report(1, 'the page needs a heading, such as "# About us"');

  const firstParagraph = outline.lead.find((node) => hasTag(node, 'p'));
  return {
    version: 1,
    ...outline,
    heading,
    title: settings.title || heading,
    description: settings.description || textOf(firstParagraph ?? '').trim() || heading,
    sample: settings.sample,
    menu: settings.menu,
  };
}

/** Reads every page, and finds the pictures that they show. Lists all faults together. */
export function readPages(config: Config): ReadPages {
  const texts = readSiteLanguage('shell', join(__dirname, '../content/messages'), config);
  const pictures = new Pictures(config, wordsOf(texts.language, config.brand.name));
  const { files, warnings } = readPageFiles(config);
  const read = files.map((file) => {
    const reader = new PageReader(file.path, config.brand, pictures);
    const text = withoutComments(file.text, reader);
    return { name: file.name, text, reader, page: readPage(file.name, text, reader) };
  });
  const problems = [
    ...read.flatMap(({ reader }) => reader.problems),
    ...pictures.strayScreenshots().map((stray) => `content.screenshots: ${stray}`),
  ];
  if (problems.length > 0) throw Fault.listing("The site's pages have faults:", problems);

  return {
    pages: Object.fromEntries(read.flatMap(({ name, page }) => (page ? [[name, page]] : []))),
    texts: Object.fromEntries(read.map(({ name, text }) => [name, text])),
    pictures,
    language: texts.language,
    links: read.flatMap(({ name, reader }) =>
      reader.links.map(({ to, at }) => {
        const here = name === 'testimonial' ? '/mobile' : `/${name}`;
        return { to: to.startsWith('#') ? here + to : to, at };
      }),
    ),
    deadPictures: read.flatMap(({ reader }) => reader.deadPictures),
    warnings: [
      ...texts.warnings,
      ...unusedMessageFiles(config),
      ...warnings,
      ...pictures.unusedFiles(files.map(({ path }) => path)),
    ],
  };
}
