import { chooseLanguage, DEFAULT_LANGUAGE } from '../contract/choose-language';
import type { ScreenContext } from '../contract/screen';
import type { Language } from './language';

export interface LanguageIndex {
  version: 1;
  tags: string[];
}

export const LANGUAGE_INDEX = 'data/languages.json';

export function languageFile(tag: string): string {
  return `data/messages/${tag}.json`;
}

async function readRequired<Data>({ readData }: ScreenContext, path: string): Promise<Data> {
  const data = await readData<Data>(path);
  if (!data) throw new Error(`This release has no ${path}`);
  return data;
}

/** The best of the release's languages for what is `wanted`. The site's is the next choice. */
export async function loadNearestLanguage(
  context: ScreenContext,
  { search = '', languages = [] }: Partial<Pick<ScreenContext, 'search' | 'languages'>> = {},
): Promise<Language> {
  const { tags } = await readRequired<LanguageIndex>(context, LANGUAGE_INDEX);
  const { language = DEFAULT_LANGUAGE } = context.site;
  const tag = chooseLanguage({ search, languages: [...languages, language] }, tags);
  return readRequired(context, languageFile(tags.includes(tag) ? tag : (tags[0] ?? tag)));
}

/** One request, unless the release lacks that language, as one from before a change of it does. */
export async function loadLanguage(
  context: ScreenContext,
  tag = context.site.language ?? DEFAULT_LANGUAGE,
): Promise<Language> {
  const language = await context.readData<Language>(languageFile(tag));
  return language ?? loadNearestLanguage(context, { languages: [tag] });
}
