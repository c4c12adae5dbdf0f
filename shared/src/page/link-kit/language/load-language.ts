import { useEffect, useState } from 'react';
import { chooseLanguage, DEFAULT_LANGUAGE } from '../../../both/contract/choose-language';
import { withDeadline } from '../../../both/contract/deadline';
import type { ScreenContext } from '../../../both/contract/screen';
import {
  LANGUAGE_INDEX,
  languageFile,
  type Language,
  type LanguageIndex,
} from '../../../both/link-kit/language';

const RETRY_MS = 3000;
const MOST_RETRIES = 40;

function siteLanguages({ site }: ScreenContext): string[] {
  return site.language ? [site.language] : [];
}

async function readLanguage(context: ScreenContext, tag: string): Promise<Language> {
  const language = await context.readData<Language>(languageFile(tag));
  if (!language) throw new Error(`This release has no ${languageFile(tag)}`);
  return language;
}

async function loadVisitorsLanguage(context: ScreenContext): Promise<Language> {
  const index = await context.readData<LanguageIndex>(LANGUAGE_INDEX);
  if (!index) throw new Error(`This release has no ${LANGUAGE_INDEX}`);
  const languages = [...context.languages, ...siteLanguages(context)];
  return readLanguage(context, chooseLanguage({ ...context, languages }, index.tags));
}

/** `first` until it has arrived, for which it keeps asking. */
export function useVisitorsLanguage(context: ScreenContext, first: Language): Language {
  const [language, setLanguage] = useState(first);
  useEffect(() => {
    let retries = 0;
    const ask = (): void => {
      if (retries++ >= MOST_RETRIES) clearInterval(timer);
      loadVisitorsLanguage(context).then(
        (arrived) => {
          clearInterval(timer);
          setLanguage(arrived);
        },
        () => undefined,
      );
    };
    const timer = setInterval(ask, RETRY_MS);
    ask();
    return () => clearInterval(timer);
  }, [context]);
  return language;
}

/** The language of the first render. One snapshot serves everyone, so that one is in the site's. */
export async function loadFirstLanguage(context: ScreenContext): Promise<Language> {
  if (!context.snapshot) {
    // A language that fails to arrive must not stop a link, so English stands in until it has.
    const loading = withDeadline(loadVisitorsLanguage(context), RETRY_MS);
    return loading.catch(() => readLanguage(context, DEFAULT_LANGUAGE));
  }
  // Reading the index puts it in the snapshot, which saves other languages a round trip.
  const index = await context.readData<LanguageIndex>(LANGUAGE_INDEX);
  const wanted = { search: '', languages: siteLanguages(context) };
  return readLanguage(context, chooseLanguage(wanted, index?.tags ?? []));
}
