import type { ScreenContext } from '@porchlight/shared/contract';
import { productHead } from '../detail/product-head';
import { ProductPage } from '../detail/ProductPage';
import { UnknownModel } from '../detail/UnknownModel';
import { CODE_PATTERN, keyOf, modelIn } from '../product/addresses';
import { DATA_FILES, type ListData, type ProductData } from '../product/release-data';
import { nearModels } from '../search/search';
import { requiredData } from './required-data';
import { wordedScreen } from './worded-screen';

const SUGGESTIONS = 4;

/** The model's own data, or else the list, to suggest others from. */
async function load(context: ScreenContext): Promise<ProductData | ListData> {
  const key = keyOf(modelIn(context.pathname));
  const data =
    CODE_PATTERN.test(key) && (await context.readData<ProductData>(DATA_FILES.product(key)));
  return data || requiredData<ListData>(context, DATA_FILES.list);
}

export default wordedScreen(load, (data, context, words) => {
  const { assetUrl, pathname } = context;
  if ('product' in data) {
    return {
      element: <ProductPage {...data} assetUrl={assetUrl} />,
      head: productHead(data, context, words),
    };
  }
  const model = modelIn(pathname);
  const near = nearModels(data.products, model, SUGGESTIONS);
  return {
    element: <UnknownModel model={model} near={near} assetUrl={assetUrl} />,
    head: { title: words('unknownTitle'), description: words('unknownDescription'), noindex: true },
  };
});
