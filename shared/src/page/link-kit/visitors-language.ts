import { useEffect, useState } from 'react';
import { DEFAULT_LANGUAGE } from '../../both/contract/choose-language';
import { withDeadline } from '../../both/contract/deadline';
import type { ScreenContext } from '../../both/contract/screen';
import type { Language } from '../../both/language';
import { loadLanguage, loadNearestLanguage } from '../../both/language/load-language';

const RETRY_MS = 3000;
const MOST_RETRIES = 40;

/** `first` until it has arrived, for which it keeps asking. */
export function useVisitorsLanguage(context: ScreenContext, first: Language): Language {
  const [language, setLanguage] = useState(first);
  useEffect(() => {
    let retries = 0;
    const ask = (): void => {
      if (retries++ >= MOST_RETRIES) clearInterval(timer);
      loadNearestLanguage(context, context).then(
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
  // This reads the index too, and so puts it in the snapshot: other languages save a round trip.
  if (context.snapshot) return loadNearestLanguage(context);
  // A language that fails to arrive must not stop a link, so English stands in until it has.
  const loading = withDeadline(loadNearestLanguage(context, context), RETRY_MS);
  return loading.catch(() => loadLanguage(context, DEFAULT_LANGUAGE));
}
