import type { Product, Specification } from '../product/product';
import { BODY, Booklet, INK, PAGE } from './booklet';
import type { Letterhead } from './letterhead';

const NAME_WIDTH = 190;

function writeRow(booklet: Booklet, { name, value, sample }: Specification): void {
  booklet.need(40);
  booklet.pdf.rect(PAGE.left, booklet.y, PAGE.width, 0.5).fill(INK.line);
  booklet.y += 5;
  booklet.type.print(name, [PAGE.left, booklet.y, NAME_WIDTH - 12], {
    ...BODY,
    colour: INK.soft,
    lines: 1,
  });
  booklet.paragraph(sample ? `${value} (sample)` : value, BODY, NAME_WIDTH);
}

function writeFirstSteps(booklet: Booklet, product: Product, brandName: string): void {
  booklet.heading('Before you begin');
  if (product.note) booklet.item('•', product.note);
  booklet.item('•', 'This manual gives no wiring instructions. Do not wire from its pictures.');
  booklet.item('•', 'Check the supply and the load against the technical specification.');

  if (!product.specifications.some(({ name }) => name === 'Wireless')) return;
  booklet.heading('App and voice control');
  const steps = [
    `Install the ${brandName} app and sign in.`,
    `Add the ${product.code} to one of your locations in the app.`,
    `In the Alexa or Google Home app, find ${brandName} and sign in with the same account.`,
    'Choose the locations that the assistant may control, and press Authorize.',
  ];
  steps.forEach((step, index) => booklet.item(String(index + 1), step));
}

export function writeManual(product: Product, letterhead: Letterhead): Promise<Buffer> {
  const { brand } = letterhead;
  const title = `${product.code} user manual`;
  const booklet = new Booklet(letterhead, { title, sample: product.sample });

  booklet.y += 12;
  booklet.paragraph('User manual', { size: 12, weight: 'bold', colour: brand.accent });
  booklet.paragraph(product.name, { size: 28, weight: 'bold', colour: INK.dark });
  booklet.paragraph(product.code, { size: 14, colour: INK.soft });
  booklet.need(310);
  booklet.picture(product, [PAGE.left, booklet.y + 14, PAGE.width], 290);
  booklet.y += 314;
  booklet.heading('Overview');
  booklet.paragraph(product.overview);
  booklet.heading('Features');
  for (const feature of product.features) booklet.item('•', feature);

  booklet.newPage();
  writeFirstSteps(booklet, product, brand.name);
  booklet.heading('Technical specification');
  for (const specification of product.specifications) writeRow(booklet, specification);
  return booklet.finish();
}
