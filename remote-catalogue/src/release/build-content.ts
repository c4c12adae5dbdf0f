import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import type { ReleaseContent } from '@porchlight/shared/contract';
import { COMPARISON_PATH, keyOf, LIST_PATH, MANUALS_PATH, productPath } from '../product/addresses';
import { CATEGORY_IDS } from '../product/categories';
import type { Product } from '../product/product';
import {
  DATA_FILES,
  type Comparable,
  type Download,
  type ListData,
  type ManualsData,
  type ProductData,
  type Summary,
} from '../product/release-data';
import { readSheet } from '../sheet/read-sheet';
import { addDocuments } from './documents';
import { drawProduct } from './draw-product';
import { MENU } from './menu';
import { findRelated } from './related';

const UNKNOWN_MODEL = 'undefined';

const photoPath = (file: string): string => `images/photos/${basename(file)}`;

function pictureOf({ code, colours, photos }: Product): string {
  const photo = photos.main ?? (colours[0] && photos[colours[0]]);
  return photo ? photoPath(photo) : `images/${keyOf(code)}.svg`;
}

function summarise(product: Product): Summary {
  const { code, name, category, controls, features } = product;
  return { code, name, category, controls, subtitle: features[0], picture: pictureOf(product) };
}

function addPictures(files: ReleaseContent['files'], product: Product): void {
  for (const photo of Object.values(product.photos)) {
    if (!files.has(photoPath(photo))) files.set(photoPath(photo), readFileSync(photo));
  }
  if (!files.has(pictureOf(product))) files.set(pictureOf(product), drawProduct(product));
}

/** No path of the machine that made the release may reach it. */
function forVisitors(product: Product): ProductData['product'] {
  const photos = Object.entries(product.photos).map(([key, file]) => [key, photoPath(file)]);
  const shown = { ...product, photos: Object.fromEntries(photos) };
  delete shown.manual;
  return shown;
}

function manualSections(manuals: Map<Product, Download>): ManualsData['sections'] {
  const all = [...manuals];
  const titles = new Set(all.flatMap(([product]) => product.manual?.section ?? []));
  return [...titles].map((title) => ({
    title,
    manuals: all
      .filter(([product]) => product.manual?.section === title)
      .map(([product, download]) => ({ product: summarise(product), download })),
  }));
}

export async function buildContent(config: Config): Promise<ReleaseContent> {
  const sheet = await readSheet(config);
  const products = CATEGORY_IDS.flatMap((id) =>
    sheet.products.filter(({ category }) => category === id),
  );
  const files: ReleaseContent['files'] = new Map();
  const addData = <T>(path: string, data: T): void => void files.set(path, JSON.stringify(data));
  const { manuals, brochure } = await addDocuments(files, products, config);
  const related = findRelated(products);
  const sample = products.some((product) => product.sample);

  for (const product of products) {
    addPictures(files, product);
    addData<ProductData>(DATA_FILES.product(keyOf(product.code)), {
      product: forVisitors(product),
      picture: pictureOf(product),
      related: (related.get(product) ?? []).map(summarise),
      manual: manuals.get(product),
      brochure,
    });
  }
  addData<ListData>(DATA_FILES.list, { products: products.map(summarise), brochure, sample });
  addData<ManualsData>(DATA_FILES.manuals, { sections: manualSections(manuals), brochure, sample });
  addData<Comparable[]>(
    DATA_FILES.comparison,
    // The first two are the name and the code, which head each column.
    products.map((product) => ({
      ...summarise(product),
      specifications: product.specifications.slice(2),
    })),
  );

  const productPages = products.map(({ code }) => productPath(code));
  return {
    files,
    pages: [LIST_PATH, '/product', COMPARISON_PATH, MANUALS_PATH, ...productPages],
    probes: [productPath(UNKNOWN_MODEL)],
    menu: MENU,
  };
}
