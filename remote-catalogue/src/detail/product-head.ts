import type { PageHead, ScreenContext } from '@porchlight/shared/contract';
import { categoryPath, LIST_PATH, productPath } from '../product/addresses';
import { CATEGORIES } from '../product/categories';
import type { ProductData } from '../product/release-data';

export function productHead(data: ProductData, { site, assetUrl }: ScreenContext): PageHead {
  const { code, name, category, overview, specifications } = data.product;
  const title = `${name} (${code})`;
  const image = assetUrl(data.picture);
  const trail = [
    ['Products', LIST_PATH],
    [CATEGORIES[category].title, categoryPath(category)],
    [title, productPath(code)],
  ];
  const product = {
    '@type': 'Product',
    name,
    sku: code,
    description: overview,
    image,
    url: site.origins.shell + productPath(code),
    category: CATEGORIES[category].title,
    brand: { '@type': 'Brand', name: site.brand.name },
    // A search engine could not show which figures are samples.
    additionalProperty: specifications
      .filter(({ sample }) => !sample)
      .map((entry) => ({ '@type': 'PropertyValue', name: entry.name, value: entry.value })),
  };
  const breadcrumbs = {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(([label, path], index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: site.origins.shell + path,
    })),
  };
  return {
    title: `${title} | ${site.brand.name}`,
    description: overview.replace(/\s+/g, ' '),
    canonicalPath: productPath(code),
    image,
    jsonLd: [product, breadcrumbs].map((item) => ({ '@context': 'https://schema.org', ...item })),
  };
}
