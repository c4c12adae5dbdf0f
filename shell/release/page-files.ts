import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { decodeText, readSmallFile } from '@porchlight/shared/files';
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

const MARKDOWN = /\.(md|markdown)$/i;
const NOTES = /^readme\./i;

export function samplePagesIn(language: string): string {
  return /^de\b/.test(language) ? GERMAN_PAGES : SAMPLE_PAGES;
}

/** A folder's file names, without hidden files and editors' lock files. */
export function filesIn(folder: string | undefined, configKey: string): string[] {
  if (!folder) return [];
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && !/^[.~]/.test(entry.name))
      .map((entry) => entry.name)
      .sort();
  } catch (cause) {
    throw new Fault(`${configKey}: ${folder} must be a folder that can be read`, { cause });
  }
}

function findPages(folder: string, config: Config): Map<string, string> {
  const found = new Map<string, string>();
  const problems: string[] = [];
  for (const file of filesIn(folder, 'content.pages').filter((each) => !NOTES.test(each))) {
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

function foldersWithPages(folder: string): string[] {
  const hasPages = (name: string): boolean =>
    readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' }).some(
      (file) => MARKDOWN.test(file) && !NOTES.test(parse(file).base),
    );
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && hasPages(entry.name))
    .map(
      ({ name }) =>
        `${join(folder, name)} has Markdown files, but a folder's are not pages. Move them up, or away`,
    );
}

function readText(bytes: Buffer): string {
  // Pasted text can bring invisible codes with it, which would hide a heading's mark.
  return stripVTControlCharacters(decodeText(bytes)).replaceAll('\0', '');
}

/** An unedited copy, as `init` writes it, stands for the built-in page in the site's language. */
function readPageFile(name: string, own: string | undefined, language: string): PageFile {
  const textIn = (folder: string): string => readText(readFileSync(join(folder, `${name}.md`)));
  const text = own && readText(readSmallFile(own));
  const samples = BUILT_IN_PAGES.includes(name) ? [SAMPLE_PAGES, GERMAN_PAGES].map(textIn) : [];
  if (own && text !== undefined && !samples.includes(text.replaceAll('\r\n', '\n'))) {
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
  return { files, warnings: [...misnamed, ...(folder ? foldersWithPages(folder) : [])] };
}
