import type { Specification } from '../product/product';
import type { Comparable } from '../product/release-data';

export interface ComparisonRow {
  name: string;
  /** One for each product; undefined where it has no such figure. */
  cells: (Specification | undefined)[];
  differs: boolean;
}

/** The rows that differ come first. */
export function compare(products: Comparable[]): ComparisonRow[] {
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
