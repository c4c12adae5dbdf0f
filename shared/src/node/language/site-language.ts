import { widerForms } from '../../both/contract/choose-language';
import type { Config } from '../../both/contract/config/schema';
import { Fault } from '../../both/contract/fault';
import { isRecord } from '../../both/contract/is-record';
import type { Language } from '../../both/language/language';
import { englishIn, faultsIn, merged } from './merge';
import { readMessageFolder, type MessageFile } from './message-folder';

/** The sections of a maker's file that are for no assistant. */
export const SITE_SECTIONS = ['shell', 'catalogue'] as const;

const KEYS_NAMED = 5;

function untranslated(tag: string, files: MessageFile[]): string[] {
  const own = files.filter((file) => widerForms(tag).includes(file.tag));
  return Object.keys(englishIn(files)).filter(
    (key) => !key.endsWith('.one') && !own.some(({ entries }) => Object.hasOwn(entries, key)),
  );
}

/** One part's texts in the site's language: those in its folder, then the maker's section. */
export function readSiteLanguage(
  section: (typeof SITE_SECTIONS)[number],
  folder: string,
  { language: tag, content }: Pick<Config, 'language' | 'content'>,
): { language: Language; warnings: string[] } {
  const own = readMessageFolder(folder);
  const makers =
    content.messages && content.messages !== folder
      ? readMessageFolder(content.messages)
      : { files: [], faults: [] };
  const english = englishIn(own.files);
  // A broken file in another language is for the link screens' releases to refuse.
  const isOurs = (fault: string): boolean =>
    widerForms(tag).some((form) => fault.includes(`${form}.json`));
  const faults = [
    ...own.faults,
    ...own.files.flatMap((file) => faultsIn(file, english)),
    ...makers.faults.filter(isOurs),
  ];
  const files = [...own.files];
  for (const file of makers.files) {
    const entries = file.entries[section] ?? {};
    if (isRecord(entries)) {
      faults.push(...faultsIn({ ...file, entries }, english, `${section}.`));
      files.push({ ...file, entries });
    } else {
      faults.push(`${file.path}: ${section}: must be an object of texts`);
    }
  }
  if (faults.length > 0) throw Fault.listing(`The ${section}'s texts have faults:`, faults);

  const lacking = untranslated(tag, files);
  const warning =
    `These texts of the ${section} stay in English: ${lacking.slice(0, KEYS_NAMED).join(', ')} ` +
    `(${lacking.length} in all). Add them under "${section}" in ${tag}.json, in content.messages.`;
  return { language: merged(tag, files), warnings: lacking.length > 0 ? [warning] : [] };
}
