import type { Language } from '../../both/language/language';
import {
  LANGUAGE_INDEX,
  languageFile,
  type LanguageIndex,
} from '../../both/language/load-language';

/** The files of a release from which its screens load these languages, by path. */
export function languageFiles(languages: Language[]): Map<string, string> {
  const index: LanguageIndex = { version: 1, tags: languages.map(({ tag }) => tag) };
  const files = new Map([[LANGUAGE_INDEX, JSON.stringify(index)]]);
  for (const language of languages) files.set(languageFile(language.tag), JSON.stringify(language));
  return files;
}
