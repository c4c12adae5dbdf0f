import { DeviceDrawing, type Colour, type Device } from '@porchlight/shared/drawings';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Product } from '../product/product';

export interface Drawing {
  device: Device;
  colour?: Colour;
}

/** All that a product's drawing is made from. It has the first colour. */
export function drawingOf({ shape, controls, code, swatches }: Product, label = code): Drawing {
  return { device: { shape, controls, code: label }, colour: swatches[0]?.finish };
}

/** As an SVG file. */
export function draw(drawing: Drawing): string {
  return renderToStaticMarkup(createElement(DeviceDrawing, drawing));
}
