import type { Page, ScreenContext } from '@porchlight/shared/contract';
import { ComparisonPage } from '../comparison/ComparisonPage';
import { DATA_FILES, type Comparable } from '../product/release-data';
import { requiredData } from './required-data';

export default async function comparisonScreen(context: ScreenContext): Promise<Page> {
  const products = await requiredData<Comparable[]>(context, DATA_FILES.comparison);
  const brand = context.site.brand.name;
  return {
    element: <ComparisonPage products={products} assetUrl={context.assetUrl} />,
    head: {
      title: `Compare models | ${brand}`,
      description: `Put up to four ${brand} models side by side, and see where they differ.`,
    },
  };
}
