import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { decodeText } from '@porchlight/shared/files';
import { PAGE_NAMES, type PageName } from '../src/pages/content/page-content';

export interface PageFile {
  name: PageName;
  path: string;
  text: string;
}

export const SAMPLE_PAGES = join(__dirname, '../content/pages');

const TEXT_FILE = /\.(md|markdown|txt)$/i;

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

/** A misnamed page is a fault: passing it over would leave the sample live, unnoticed. */
function findReplacements(folder: string): Map<PageName, string> {
  const found = new Map<PageName, string>();
  const problems: string[] = [];
  for (const file of filesIn(folder, 'content.pages')) {
    if (!TEXT_FILE.test(file) || /^readme\./i.test(file)) continue;
    const name = PAGE_NAMES.find((page) => `${page}.md` === file.toLowerCase());
    if (!name) problems.push(`${file} is not a page. The pages: ${PAGE_NAMES.join('.md, ')}.md`);
    else if (found.has(name)) problems.push(`${file} is a second ${name}.md. Keep one`);
    else found.set(name, join(folder, file));
  }
  if (problems.length > 0) throw Fault.listing(`content.pages: ${folder} has faults:`, problems);
  return found;
}

/** Each page's Markdown: the maker's if there is one, or else the built-in one. */
export function readPageFiles({ content }: Config): PageFile[] {
  const replacements = content.pages ? findReplacements(content.pages) : undefined;
  return PAGE_NAMES.map((name) => {
    const path = replacements?.get(name) ?? join(SAMPLE_PAGES, `${name}.md`);
    // Pasted text can bring invisible codes with it, which would hide a heading's mark.
    const text = stripVTControlCharacters(decodeText(readFileSync(path))).replaceAll('\0', '');
    return { name, path, text };
  });
}
