import type { PartDefinition } from '@porchlight/shared/contract/part-definition';
import { COMPARISON_PATH, LIST_PATH, MANUALS_PATH } from './src/product/addresses';
import { sheetPath } from './src/sheet/sheet-path';

const catalogue: PartDefinition = {
  screens: {
    list: { paths: [LIST_PATH, '/product'], module: './src/screens/list.tsx' },
    product: { paths: ['/product/:model/info'], module: './src/screens/product.tsx' },
    comparison: { paths: [COMPARISON_PATH], module: './src/screens/comparison.tsx' },
    manuals: { paths: [MANUALS_PATH], module: './src/screens/manuals.tsx' },
  },

  inputs(config) {
    const { logo, ...brand } = config.brand;
    const { images, manuals } = config.content;
    const paths = [sheetPath(config), logo, images, manuals].filter((path) => path !== undefined);
    return { paths, settings: brand };
  },

  async content(config) {
    const { buildContent } = await import('./src/release/build-content');
    return buildContent(config);
  },
};

export default catalogue;
