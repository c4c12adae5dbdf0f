import { DEFAULT_LANGUAGE, widerForms } from '../../both/contract/choose-language';
import type { Config } from '../../both/contract/config/schema';
import type { Language } from '../../both/language/language';
import { englishIn, merged } from './merge';
import type { MessageFile } from './message-folder';
import { readMessages, type SITE_SECTIONS } from './read-messages';

const KEYS_NAMED = 5;
/** Some languages have no singular, and no visitor sees the sheet's headings. */
const MAY_STAY = /\.one$|^column(Prefix)?\./;

function untranslated(tag: string, files: MessageFile[]): string[] {
  const own = files.filter((file) => widerForms(tag).includes(file.tag));
  return Object.keys(englishIn(files)).filter(
    (key) => !MAY_STAY.test(key) && !own.some(({ entries }) => Object.hasOwn(entries, key)),
  );
}

/** One part's texts in the site's language: those in its folder, then the maker's section. */
export function readSiteLanguage(
  section: (typeof SITE_SECTIONS)[number],
  folder: string,
  { language: tag, content }: Pick<Config, 'language' | 'content'>,
): { language: Language; warnings: string[] } {
  const uses = [...widerForms(tag), DEFAULT_LANGUAGE];
  const files = readMessages({ section, own: folder, makers: content.messages, uses });
  const lacking = untranslated(tag, files);
  const warning =
    `These texts of the ${section} stay in English: ${lacking.slice(0, KEYS_NAMED).join(', ')} ` +
    `(${lacking.length} in all). Add them under "${section}" in ${tag}.json, in content.messages.`;
  return { language: merged(tag, files), warnings: lacking.length > 0 ? [warning] : [] };
}
