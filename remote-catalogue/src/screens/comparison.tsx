import { ComparisonPage } from '../comparison/ComparisonPage';
import { DATA_FILES, type Comparable } from '../product/release-data';
import { requiredData } from './required-data';
import { wordedScreen } from './worded-screen';

export default wordedScreen(
  (context) => requiredData<Comparable[]>(context, DATA_FILES.comparison),
  (products, { assetUrl }, words) => ({
    element: <ComparisonPage products={products} assetUrl={assetUrl} />,
    head: { title: words('comparisonTitle'), description: words('comparisonDescription') },
  }),
);
