import { useState } from 'react';
import { DEFAULT_LANGUAGE } from '../../both/contract/choose-language';
import { withDeadline } from '../../both/contract/deadline';
import type { ScreenContext } from '../../both/contract/screen';
import type { Language } from '../../both/language';
import { loadLanguage, loadNearestLanguage } from '../../both/language/load-language';
import { useDownload } from '../ui/use-download';

const PATIENCE_MS = 3000;
const ASK_FOR_MS = 120_000;

/** `first` until it has arrived, for which it keeps asking. */
export function useVisitorsLanguage(context: ScreenContext, first: Language): Language {
  const [arrived, setArrived] = useState<{ context: ScreenContext; language: Language }>();
  const load = async (): Promise<void> =>
    setArrived({ context, language: await loadNearestLanguage(context, context) });
  useDownload(arrived?.context === context ? '' : context.pathname, load, ASK_FOR_MS);
  return arrived?.language ?? first;
}

/** The language of the first render. One snapshot serves everyone, so that one is in the site's. */
export async function loadFirstLanguage(context: ScreenContext): Promise<Language> {
  // This reads the index too, and so puts it in the snapshot: other languages save a round trip.
  if (context.snapshot) return loadNearestLanguage(context);
  // A language that fails to arrive must not stop a link, so English stands in until it has.
  const loading = withDeadline(loadNearestLanguage(context, context), PATIENCE_MS);
  return loading.catch(() => loadLanguage(context, DEFAULT_LANGUAGE));
}
