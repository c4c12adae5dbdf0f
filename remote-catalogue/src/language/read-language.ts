import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { wordsOf, type Language } from '@porchlight/shared/language';
import { readSiteLanguage } from '@porchlight/shared/language/release';
import type { CatalogueWords } from '../product/wording';

/** These read the sheet, or are written into the data and the PDFs, so no browser needs them. */
const AT_RELEASE = /^(row|category|pdf|column|columnPrefix)\./;

export function readLanguage(config: Config): {
  words: CatalogueWords;
  messages: Language['messages'];
  forScreens: Language;
  warnings: string[];
} {
  const folder = join(__dirname, '../../content/messages');
  const { language, warnings } = readSiteLanguage('catalogue', folder, config);
  const shown = Object.entries(language.messages).filter(([key]) => !AT_RELEASE.test(key));
  return {
    words: wordsOf(language, config.brand.name),
    messages: language.messages,
    forScreens: { ...language, messages: Object.fromEntries(shown) },
    warnings,
  };
}
