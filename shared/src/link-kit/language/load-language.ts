import type { ScreenContext } from '../../contract/screen';
import { chooseLanguage, DEFAULT_LANGUAGE } from './choose-language';
import { LANGUAGE_INDEX, languageFile, type Language, type LanguageIndex } from './language';

async function readLanguage(context: ScreenContext, tag: string): Promise<Language> {
  const language = await context.readData<Language>(languageFile(tag));
  if (!language) throw new Error(`This release has no ${languageFile(tag)}`);
  return language;
}

/** A language that fails to arrive must not stop a link, so English stands in for it. */
export async function loadVisitorsLanguage(context: ScreenContext): Promise<Language> {
  try {
    const index = await context.readData<LanguageIndex>(LANGUAGE_INDEX);
    return await readLanguage(context, chooseLanguage(context, index?.tags ?? []));
  } catch {
    return readLanguage(context, DEFAULT_LANGUAGE);
  }
}

/** The language of the first render. One snapshot serves everyone, so that one is in English. */
export async function loadFirstLanguage(context: ScreenContext): Promise<Language> {
  if (!context.snapshot) return loadVisitorsLanguage(context);
  // Reading the index puts it in the snapshot, which saves other languages a round trip.
  await context.readData(LANGUAGE_INDEX);
  return readLanguage(context, DEFAULT_LANGUAGE);
}
