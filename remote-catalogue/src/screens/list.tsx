import { ListPage } from '../list/ListPage';
import { LIST_PATH } from '../product/addresses';
import { DATA_FILES, type ListData } from '../product/release-data';
import { listed } from '../product/wording';
import { requiredData } from './required-data';
import { wordedScreen } from './worded-screen';

export default wordedScreen(
  (context) => requiredData<ListData>(context, DATA_FILES.list),
  (data, { assetUrl, pathname, site: { language = 'en' } }, words) => {
    // Other languages may keep a noun's capital inside a sentence.
    const titles = data.categories.map(({ title }) =>
      /^en\b/.test(language) ? title.toLowerCase() : title,
    );
    const models = words('models', { count: data.products.length });
    return {
      element: <ListPage {...data} assetUrl={assetUrl} />,
      head: {
        title: words(pathname.startsWith(LIST_PATH) ? 'catalogueTitle' : 'products'),
        description: words('listDescription', { models, categories: listed(titles, words) }),
        canonicalPath: LIST_PATH,
      },
    };
  },
);
