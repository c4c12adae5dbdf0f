import type { Config } from '@porchlight/shared/config';
import type { ReleaseContent } from '@porchlight/shared/contract';
import { COMPARISON_PATH, keyOf, LIST_PATH, MANUALS_PATH, productPath } from '../product/addresses';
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
import { readSheet, type Sheet } from '../sheet/read-sheet';
import { addDocuments } from './documents';
import { menuOf } from './menu';
import { addPictures } from './product-pictures';
import { readLanguage } from './read-language';
import { findRelated } from './related';

const UNKNOWN_MODEL = 'undefined';

function manualSections(
  manuals: Map<Product, Download>,
  summarise: (product: Product) => Summary,
): ManualsData['sections'] {
  const all = [...manuals];
  const titles = new Set(all.flatMap(([product]) => product.manual?.section ?? []));
  return [...titles].map((title) => ({
    title,
    manuals: all
      .filter(([product]) => product.manual?.section === title)
      .map(([product, download]) => ({ product: summarise(product), download })),
  }));
}

async function contentOf(sheet: Sheet, config: Config): Promise<ReleaseContent> {
  const { categories } = sheet;
  const products = categories.flatMap(({ id }) =>
    sheet.products.filter(({ category }) => category === id),
  );
  const language = readLanguage(config);
  const files: ReleaseContent['files'] = new Map();
  const addData = <T>(path: string, data: T): void => void files.set(path, JSON.stringify(data));
  const { manuals, brochure, warnings } = await addDocuments(files, products, config);
  const pictures = await addPictures(files, products);
  const related = findRelated(products);
  const sample = products.some((product) => product.sample);
  const summarise = (product: Product): Summary => {
    const { code, name, category, categoryTitle, controls, features } = product;
    const picture = pictures.get(product)?.card ?? '';
    return { code, name, category, categoryTitle, controls, subtitle: features[0], picture };
  };

  for (const [product, { photos, preview }] of pictures) {
    // No path of the machine that made the release may reach it.
    const shown = { ...product, photos, manual: undefined };
    addData<ProductData>(DATA_FILES.product(keyOf(product.code)), {
      product: shown,
      preview,
      related: (related.get(product) ?? []).map(summarise),
      manual: manuals.get(product),
      brochure,
    });
  }
  const sections = manualSections(manuals, summarise);
  const summaries = products.map(summarise);
  addData(DATA_FILES.language, language.forScreens);
  addData<ListData>(DATA_FILES.list, { categories, products: summaries, brochure, sample });
  addData<ManualsData>(DATA_FILES.manuals, { sections, brochure, sample });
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
    menu: menuOf(categories, language.words),
    warnings: [...language.warnings, ...sheet.warnings, ...warnings],
  };
}

export async function buildContent(config: Config): Promise<ReleaseContent> {
  return contentOf(await readSheet(config), config);
}

/** Makes all that a release would of this sheet, so that the two cannot disagree. */
export async function checkCatalogue(config: Config, file: string): Promise<Sheet> {
  const sheet = await readSheet(config, file);
  const { warnings = [] } = await contentOf(sheet, config);
  return { ...sheet, warnings };
}
