import { CATEGORIES } from '../product/categories';
import type { Product } from '../product/product';
import { counted } from '../product/wording';
import { BODY, Booklet, INK, PAGE } from './booklet';
import type { Letterhead } from './letterhead';

const COLUMNS = 3;
const GAP = 14;
const CARD_WIDTH = (PAGE.width - (COLUMNS - 1) * GAP) / COLUMNS;
const PICTURE_HEIGHT = 96;
const CARD_HEIGHT = 164;
/** The rest of a category is listed as text, to keep the file small enough to download. */
const MOST_PICTURED = 48;

function writeCover(booklet: Booklet, products: Product[], { brand }: Letterhead): void {
  const featured =
    products.findLast(
      ({ category, controls }) => category === 'touch' && controls.fans && controls.sockets,
    ) ?? products[0];
  booklet.y += 70;
  booklet.paragraph('Product brochure', { size: 12, weight: 'bold', colour: brand.accent });
  booklet.paragraph(brand.tagline, { size: 34, weight: 'bold', colour: INK.dark, lines: 3 });
  booklet.paragraph(counted(products.length, 'model'), { size: 14, colour: INK.soft });
  if (featured) booklet.picture(featured, [PAGE.left, PAGE.bottom - 390, PAGE.width], 380);
}

function writeCard(booklet: Booklet, product: Product, x: number): void {
  const { type } = booklet;
  booklet.picture(product, [x, booklet.y, CARD_WIDTH], PICTURE_HEIGHT);
  let y = booklet.y + PICTURE_HEIGHT + 6;
  y = type.print(product.code, [x, y, CARD_WIDTH], {
    ...BODY,
    size: 9.5,
    weight: 'bold',
    lines: 1,
  });
  y = type.print(product.name, [x, y, CARD_WIDTH], { ...BODY, size: 8.5, lines: 1 });
  type.print(product.features[0], [x, y, CARD_WIDTH], { size: 8, colour: INK.soft, lines: 2 });
}

function writeCards(booklet: Booklet, family: Product[]): void {
  for (let first = 0; first < family.length; first += COLUMNS) {
    booklet.need(CARD_HEIGHT);
    for (const [column, product] of family.slice(first, first + COLUMNS).entries()) {
      writeCard(booklet, product, PAGE.left + column * (CARD_WIDTH + GAP));
    }
    booklet.y += CARD_HEIGHT;
  }
}

export function writeBrochure(products: Product[], letterhead: Letterhead): Promise<Buffer> {
  const sample = products.some((product) => product.sample);
  const booklet = new Booklet(letterhead, { title: 'product brochure', sample });
  writeCover(booklet, products, letterhead);
  booklet.newPage();

  for (const category of new Set(products.map((product) => product.category))) {
    const family = products.filter((product) => product.category === category);
    booklet.heading(CATEGORIES[category].title, CARD_HEIGHT);
    writeCards(booklet, family.slice(0, MOST_PICTURED));
    for (const { code, name, features } of family.slice(MOST_PICTURED)) {
      booklet.item('•', `${code} · ${name} · ${features[0]}`);
    }
  }
  return booklet.finish();
}
