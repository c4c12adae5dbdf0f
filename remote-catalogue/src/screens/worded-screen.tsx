import type { Page, Screen, ScreenContext } from '@porchlight/shared/contract';
import { wordsOf, type Language } from '@porchlight/shared/language';
import { WordsContext } from '../components/words';
import { DATA_FILES } from '../product/release-data';
import type { CatalogueWords } from '../product/wording';
import { requiredData } from './required-data';

/** A screen whose data and texts load side by side. */
export function wordedScreen<Data>(
  load: (context: ScreenContext) => Promise<Data>,
  show: (data: Data, context: ScreenContext, words: CatalogueWords) => Page,
): Screen {
  return async (context) => {
    const [data, language] = await Promise.all([
      load(context),
      requiredData<Language>(context, DATA_FILES.language),
    ]);
    const brand = context.site.brand.name;
    const words = wordsOf(language, brand);
    const { element, head } = show(data, context, words);
    return {
      element: <WordsContext value={words}>{element}</WordsContext>,
      head: { ...head, title: `${head.title} | ${brand}` },
    };
  };
}
