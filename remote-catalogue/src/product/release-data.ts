import type { Category } from './categories';
import type { Product, Specification } from './product';

// The JSON files of a release. They ship with the code that reads them, in one versioned release.

export const DATA_FILES = {
  language: 'data/language.json',
  list: 'data/list.json',
  comparison: 'data/comparison.json',
  manuals: 'data/manuals.json',
  product: (key: string): string => `data/products/${key}.json`,
};

/** What a card shows. */
export interface Summary extends Pick<
  Product,
  'code' | 'name' | 'category' | 'categoryTitle' | 'controls'
> {
  subtitle: string;
  /** A path in the release. */
  picture: string;
}

export interface Download {
  path: string;
  bytes: number;
}

export interface ListData {
  categories: Category[];
  products: Summary[];
  brochure?: Download;
  sample: boolean;
}

export interface ProductData {
  /** Its photos are paths in the release. */
  product: Omit<Product, 'manual'>;
  /** For sharing and search engines. */
  preview: string;
  related: Summary[];
  manual?: Download;
  brochure?: Download;
}

export interface Comparable extends Summary {
  specifications: Specification[];
}

export interface ManualsData {
  sections: { title: string; manuals: { product: Summary; download: Download }[] }[];
  brochure?: Download;
  sample: boolean;
}
