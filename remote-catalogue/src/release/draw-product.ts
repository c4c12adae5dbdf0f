import { DeviceDrawing } from '@porchlight/shared/drawings';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Product } from '../product/product';

// The site and the PDFs ask for the same drawings.
const drawn = new WeakMap<Product, string>();

/** The product's drawing in its first colour, as an SVG file. */
export function drawProduct(product: Product): string {
  const props = { device: product, colour: product.swatches[0]?.finish };
  const svg = drawn.get(product) ?? renderToStaticMarkup(createElement(DeviceDrawing, props));
  drawn.set(product, svg);
  return svg;
}
