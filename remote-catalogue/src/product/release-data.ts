import type { Product, Specification } from './product';

// The JSON files of a release. They ship with the code that reads them, in one versioned release.

export const DATA_FILES = {
  list: 'data/list.json',
  comparison: 'data/comparison.json',
  manuals: 'data/manuals.json',
  product: (key: string): string => `data/products/${key}.json`,
};

/** What a card shows. */
export interface Summary extends Pick<Product, 'code' | 'name' | 'category' | 'controls'> {
  subtitle: string;
  /** A path in the release. */
  picture: string;
}

export interface Download {
  path: string;
  bytes: number;
}

export interface ListData {
  products: Summary[];
  brochure?: Download;
  sample: boolean;
}

export interface ProductData {
  /** Its photos are paths in the release. */
  product: Omit<Product, 'manual'>;
  picture: string;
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
