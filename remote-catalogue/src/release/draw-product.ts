import { DeviceDrawing } from '@porchlight/shared/drawings/DeviceDrawing';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Product } from '../product/product';

/** The product's drawing in its first colour, as an SVG file. */
export function drawProduct(product: Product): string {
  const drawing = createElement(DeviceDrawing, { device: product, colour: product.colours[0] });
  return renderToStaticMarkup(drawing);
}
