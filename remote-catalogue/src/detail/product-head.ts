import type { PageHead, ScreenContext } from '@porchlight/shared/contract';
import { categoryPath, LIST_PATH, productPath } from '../product/addresses';
import type { ProductData } from '../product/release-data';
import type { CatalogueWords } from '../product/wording';

export function productHead(
  data: ProductData,
  { site, assetUrl }: ScreenContext,
  words: CatalogueWords,
): PageHead {
  const { code, name, category, categoryTitle, overview, specifications } = data.product;
  const title = `${name} (${code})`;
  const image = assetUrl(data.preview);
  const trail = [
    [words('products'), LIST_PATH],
    [categoryTitle, categoryPath(category)],
    [title, productPath(code)],
  ];
  const product = {
    '@type': 'Product',
    name,
    sku: code,
    description: overview,
    image,
    url: site.origins.shell + productPath(code),
    category: categoryTitle,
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
    title,
    description: overview.replace(/\s+/g, ' '),
    canonicalPath: productPath(code),
    image,
    jsonLd: [product, breadcrumbs].map((item) => ({ '@context': 'https://schema.org', ...item })),
  };
}
