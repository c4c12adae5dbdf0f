import { readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { decodeText, filesPutIn } from '@porchlight/shared/files';
import { BUILT_IN_PAGES } from '../src/pages/content/page-content';
import { nameFault, nameOfPage, resemblance } from './page-names';

export interface PageFile {
  name: string;
  path: string;
  text: string;
  /** It has the built-in words. */
  isUnedited: boolean;
}

const SAMPLE_PAGES = join(__dirname, '../content/pages');
const GERMAN_PAGES = join(__dirname, '../content/pages-de');
export const SAMPLE_FOLDERS = [SAMPLE_PAGES, GERMAN_PAGES];

const MARKDOWN = /\.(md|markdown)$/i;
const NO_PAGE = /^(readme\.|~)|\//i;
const EMBEDDED = /;base64,[\w+/=]+/g;
const LONGEST_TEXT = 1024 * 1024;
const MOST_BYTES = 20 * LONGEST_TEXT;

export function samplePagesIn(language: string): string {
  return /^de\b/.test(language) ? GERMAN_PAGES : SAMPLE_PAGES;
}

function findPages(folder: string, config: Config): Map<string, string> {
  const found = new Map<string, string>();
  const problems: string[] = [];
  for (const file of filesPutIn(config, 'pages').filter((each) => !NO_PAGE.test(each))) {
    // Passing it over would leave the sample live, unnoticed.
    if (/\.txt$/i.test(file)) problems.push(`${file} is not a page. A page's name ends in .md`);
    if (!MARKDOWN.test(file)) continue;
    const name = nameOfPage(parse(file).name);
    const fault = found.has(name) ? `is a second ${name}.md. Keep one` : nameFault(name, config);
    if (fault) problems.push(`${file} ${fault}`);
    else found.set(name, join(folder, file));
  }
  if (problems.length > 0) throw Fault.listing(`content.pages: ${folder} has faults:`, problems);
  return found;
}

/** Exports embed their pictures, which are far larger than any text. */
function readOwnPage(path: string): string {
  const text = statSync(path).size <= MOST_BYTES ? readText(readFileSync(path)) : undefined;
  if (text !== undefined && text.replace(EMBEDDED, '').length <= LONGEST_TEXT) return text;
  throw new Fault(
    `${path} is larger than 1 MB, or 20 MB with its embedded pictures, which is the limit`,
  );
}

function readText(bytes: Buffer): string {
  // Pasted text can bring invisible codes with it, which would hide a heading's mark.
  return stripVTControlCharacters(decodeText(bytes)).replaceAll('\0', '');
}

/** An unedited copy, as `init` writes it, stands for the built-in page in the site's language. */
function readPageFile(name: string, own: string | undefined, language: string): PageFile {
  const textIn = (folder: string): string => readText(readFileSync(join(folder, `${name}.md`)));
  const text = own && readOwnPage(own);
  const samples = BUILT_IN_PAGES.includes(name) ? SAMPLE_FOLDERS.map(textIn) : [];
  if (own && text !== undefined && !samples.includes(text.replace(/\r\n?/g, '\n'))) {
    return { name, path: own, text, isUnedited: false };
  }
  const folder = samplePagesIn(language);
  return { name, path: own ?? join(folder, `${name}.md`), text: textIn(folder), isUnedited: true };
}

/** The built-in pages, each the maker's if there is one, and then the maker's others. */
export function readPageFiles(config: Config): { files: PageFile[]; warnings: string[] } {
  const folder = config.content.pages;
  const own = folder ? findPages(folder, config) : new Map<string, string>();
  const names = [...new Set([...BUILT_IN_PAGES, ...own.keys()])];
  const files = names.map((name) => readPageFile(name, own.get(name), config.language));
  const unedited = files.filter(({ isUnedited }) => isUnedited).map(({ name }) => name);
  const misnamed = [...own].flatMap(([name, path]) => {
    const meant = resemblance(name, unedited);
    return meant ? `${path} is a page of its own. To replace ${meant}.md, give it that name` : [];
  });
  return { files, warnings: misnamed };
}
