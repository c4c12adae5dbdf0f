import type { Page, ScreenContext } from '@porchlight/shared/contract';
import { productHead } from '../detail/product-head';
import { ProductPage } from '../detail/ProductPage';
import { UnknownModel } from '../detail/UnknownModel';
import { CODE_PATTERN, keyOf, modelIn } from '../product/addresses';
import { DATA_FILES, type ListData, type ProductData } from '../product/release-data';
import { nearModels } from '../search/search';
import { requiredData } from './required-data';

const SUGGESTIONS = 4;

async function unknownModel(model: string, context: ScreenContext): Promise<Page> {
  const { products } = await requiredData<ListData>(context, DATA_FILES.list);
  const near = nearModels(products, model, SUGGESTIONS);
  return {
    element: <UnknownModel model={model} near={near} assetUrl={context.assetUrl} />,
    head: {
      title: `Model not found | ${context.site.brand.name}`,
      description: 'There is no model with this code.',
      noindex: true,
    },
  };
}

export default async function productScreen(context: ScreenContext): Promise<Page> {
  const model = modelIn(context.pathname);
  const key = keyOf(model);
  const data =
    CODE_PATTERN.test(key) && (await context.readData<ProductData>(DATA_FILES.product(key)));
  if (!data) return unknownModel(model, context);
  return {
    element: <ProductPage {...data} assetUrl={context.assetUrl} />,
    head: productHead(data, context),
  };
}
