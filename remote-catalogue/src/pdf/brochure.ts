import type { Product } from '../product/product';
import { BODY, Booklet, INK, PAGE } from './booklet';
import type { Letterhead } from './letterhead';

const COLUMNS = 3;
const GAP = 14;
const CARD_WIDTH = (PAGE.width - (COLUMNS - 1) * GAP) / COLUMNS;
const PICTURE_HEIGHT = 96;
const CARD_HEIGHT = 164;
/** The rest of a category is listed as text, to keep the file small enough to download. */
const MOST_PICTURED = 48;

async function writeCover(
  booklet: Booklet,
  products: Product[],
  { brand, words }: Letterhead,
): Promise<void> {
  const featured =
    products.findLast(
      ({ category, controls }) => category === 'touch' && controls.fans && controls.sockets,
    ) ?? products[0];
  booklet.y += 70;
  booklet.paragraph(words('productBrochure'), { size: 12, weight: 'bold', colour: brand.accent });
  booklet.paragraph(brand.tagline, { size: 34, weight: 'bold', colour: INK.dark, lines: 3 });
  booklet.paragraph(words('models', { count: products.length }), { size: 14, colour: INK.soft });
  if (featured) await booklet.picture(featured, [PAGE.left, PAGE.bottom - 390, PAGE.width], 380);
}

async function writeCard(booklet: Booklet, product: Product, x: number): Promise<void> {
  const { type } = booklet;
  await booklet.picture(product, [x, booklet.y, CARD_WIDTH], PICTURE_HEIGHT);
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

async function writeCards(booklet: Booklet, family: Product[]): Promise<void> {
  for (let first = 0; first < family.length; first += COLUMNS) {
    booklet.need(CARD_HEIGHT);
    for (const [column, product] of family.slice(first, first + COLUMNS).entries()) {
      await writeCard(booklet, product, PAGE.left + column * (CARD_WIDTH + GAP));
    }
    booklet.y += CARD_HEIGHT;
  }
}

export async function writeBrochure(products: Product[], letterhead: Letterhead): Promise<Buffer> {
  const sample = products.some((product) => product.sample);
  const booklet = new Booklet(letterhead, { title: letterhead.words('pdf.brochureTitle'), sample });
  await writeCover(booklet, products, letterhead);
  booklet.newPage();

  for (const category of new Set(products.map((product) => product.category))) {
    const family = products.filter((product) => product.category === category);
    booklet.heading(family[0]?.categoryTitle ?? '', CARD_HEIGHT);
    await writeCards(booklet, family.slice(0, MOST_PICTURED));
    for (const { code, name, features } of family.slice(MOST_PICTURED)) {
      booklet.item('•', `${code} · ${name} · ${features[0]}`);
    }
  }
  return booklet.finish();
}
