import type { Specification } from '../product/product';
import type { Comparable } from '../product/release-data';
import type { CatalogueWords } from '../product/wording';

export interface ComparisonRow {
  name: string;
  /** One for each product; undefined where it has no such figure. */
  cells: (Specification | undefined)[];
  differs: boolean;
}

/** A retrofit module's channels are what other models call switches. */
function withOneNameForSwitches(products: Comparable[], words: CatalogueWords): Comparable[] {
  const both = [words('switchCount'), words('channelCount')];
  const used = products.map(({ specifications }) =>
    both.filter((wanted) => specifications.some(({ name }) => name === wanted)),
  );
  if (new Set(used.flat()).size < 2 || used.some((names) => names.length > 1)) return products;
  return products.map((product) => ({
    ...product,
    specifications: product.specifications.map((entry) =>
      both.includes(entry.name) ? { ...entry, name: words('switchOrChannelCount') } : entry,
    ),
  }));
}

/** The rows that differ come first. */
export function compare(models: Comparable[], words: CatalogueWords): ComparisonRow[] {
  const products = withOneNameForSwitches(models, words);
  const names = products.flatMap(({ specifications }) => specifications.map(({ name }) => name));
  return [...new Set(names)]
    .map((name) => {
      const cells = products.map(({ specifications }) =>
        specifications.find((entry) => entry.name === name),
      );
      return { name, cells, differs: new Set(cells.map((cell) => cell?.value)).size > 1 };
    })
    .sort((a, b) => Number(b.differs) - Number(a.differs));
}
