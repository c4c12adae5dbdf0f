import type { Colour, Controls, Shape } from '@porchlight/shared/drawings';
import type { Category } from './categories';

export interface Specification {
  name: string;
  value: string;
  /** A placeholder, not the maker's figure. */
  sample?: true;
}

/** One row of the sheet, with the texts that it left blank written from its figures. */
export interface Product {
  code: string;
  name: string;
  category: Category;
  touch: boolean;
  colours: Colour[];
  shape: Shape;
  controls: Controls;
  overview: string;
  /** Never empty: the first is the product's subtitle. */
  features: [string, ...string[]];
  note?: string;
  specifications: Specification[];
  quote?: { text: string; by?: string };
  /** The maker's own pictures, as paths on disk. */
  photos: Partial<Record<Colour | 'main', string>>;
  /** With no `file`, the PDF is generated. */
  manual?: { section: string; file?: string };
  /** Its name and texts are sample content. */
  sampleText: boolean;
  /** True if its texts or any of its figures are sample content. */
  sample: boolean;
}
