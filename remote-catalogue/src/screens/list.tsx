import type { Page, ScreenContext } from '@porchlight/shared/contract';
import { ListPage } from '../list/ListPage';
import { LIST_PATH } from '../product/addresses';
import { CATEGORIES } from '../product/categories';
import { DATA_FILES, type ListData } from '../product/release-data';
import { counted, listed } from '../product/wording';
import { requiredData } from './required-data';

export default async function listScreen(context: ScreenContext): Promise<Page> {
  const data = await requiredData<ListData>(context, DATA_FILES.list);
  const brand = context.site.brand.name;
  const kinds = new Set(data.products.map(({ category }) => CATEGORIES[category].title));
  const range = `${counted(data.products.length, 'model')}: ${listed([...kinds]).toLowerCase()}.`;
  return {
    element: <ListPage {...data} assetUrl={context.assetUrl} />,
    head: {
      title: `${context.pathname.startsWith(LIST_PATH) ? 'Product catalogue' : 'Products'} | ${brand}`,
      description: `Search and compare the ${brand} range of ${range}`,
      canonicalPath: LIST_PATH,
    },
  };
}
