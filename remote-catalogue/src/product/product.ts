import type { Colour, Controls, Shape } from '@porchlight/shared/drawings';

export interface Specification {
  name: string;
  value: string;
  /** A placeholder, not the maker's figure. */
  sample?: true;
}

export interface Swatch {
  /** In lower case, as an address has it. */
  value: string;
  label: string;
  /** How we draw it, if we can. */
  finish?: Colour;
}

/** One row of the sheet, with the texts that it left blank written from its figures. */
export interface Product {
  code: string;
  name: string;
  /** Its anchor. */
  category: string;
  categoryTitle: string;
  touch: boolean;
  colours: string[];
  /** The colours that can be shown, and so are offered. */
  swatches: Swatch[];
  shape: Shape;
  controls: Controls;
  overview: string;
  /** Never empty: the first is the product's subtitle. */
  features: [string, ...string[]];
  note?: string;
  specifications: Specification[];
  quote?: { text: string; by?: string };
  /** An `https` address. */
  buy?: string;
  /** The maker's own pictures, as paths on disk: `main`, and one for each colour in lower case. */
  photos: Record<string, string>;
  /** With no `file`, the PDF is generated. */
  manual?: { section: string; file?: string };
  /** Its name and texts are sample content. */
  sampleText: boolean;
  /** True if its texts or any of its figures are sample content. */
  sample: boolean;
}

/** A subtitle that only repeats the category is no feature. */
export function featuresOf(product: Pick<Product, 'features' | 'categoryTitle'>): string[] {
  return product.features.filter((feature) => feature !== product.categoryTitle);
}
