import fc from 'fast-check';
import { makerConfig, ONE_PIXEL_PNG } from '../testing/sheets';
import { anchorOf } from './category-names';
import { readSheet } from './read-sheet';

const read = (rows: string[], files = {}, language = 'en') =>
  readSheet(makerConfig(rows.join('\n'), files, {}, language));
const withCategories = (names: string[], language = 'en') =>
  read(['Code,Name,Category', ...names.map((name, n) => `M${n},Model,${name}`)], {}, language);

describe('categories', () => {
  test.each([
    ['en', ['smart lock', 'Smart Locks', 'SMART-LOCKS'], 'smart-locks', 'Smart Locks'],
    ['en', ['Accessory', 'accessories'], 'accessories', 'Accessories'],
    ['en', ['Touch panel', 'touch', 'TOUCH PANELS'], 'touch', 'Touch panels'],
    ['en', ['curtain', 'Curtain motor'], 'curtains', 'Curtain motor'],
    ['en', ['retrofit', 'Retrofit module'], 'retrofits', 'Retrofit module'],
    ['de', ['Türschloss', 'Türschlösser'], 'türschlösser', 'Türschlösser'],
    ['de', ['Lampen', 'lampe'], 'lampen', 'Lampen'],
    ['de', ['sensors'], 'sensors', 'Sensoren'],
    ['en', ['Sensor'], 'sensors', 'Sensor'],
    ['en', ['Touch'], 'touch', 'Touch'],
    ['de', ['Sensoren', 'Sensor'], 'sensors', 'Sensoren'],
    ['de', ['Sensor', 'Sensoren'], 'sensors', 'Sensoren'],
  ])('in %s, %j are one', async (language, names, id, title) => {
    expect(await withCategories(names, language)).toMatchObject({
      categories: [{ id, title }],
      warnings: [],
    });
  });

  test('a near match stays apart, with a warning, and other names get none', async () => {
    const names = ['Cameras', 'Camreas', 'Heat', 'Heater', 'Series 1', 'Series 2'];
    const { categories, warnings } = await withCategories(names);
    expect(categories).toHaveLength(6);
    expect(warnings).toEqual([
      'Row 3, column C (Category): "Camreas" is a category of its own, beside "Cameras"',
    ]);
  });

  test('any one row gives the title, blurb and order', async () => {
    const { categories, warnings } = await read([
      'Code,Name,Category,Category title,Category blurb,Category order',
      'A,A,bulbs',
      'B,B,sensors,,yes',
      'C,C,locks,Door locks,No more keys.,2',
      'D,D,plugs,,,1',
      'E,E,locks,Locks',
    ]);
    expect(categories).toEqual([
      { id: 'plugs', title: 'Plugs' },
      { id: 'locks', title: 'Door locks', blurb: 'No more keys.' },
      { id: 'sensors', title: 'Sensors', blurb: 'For rooms that respond without being asked.' },
      { id: 'bulbs', title: 'Bulbs' },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/^Row 6, column D .*row 4 says otherwise/)]);
  });

  test('every anchor comes back whole from an address', () => {
    const name = fc.string({ unit: fc.constantFrom(...'aÜ घ#%/\\.?&<"2'), minLength: 1 });
    const property = fc.property(name, (text) => {
      const { hash } = new URL(`https://site.example/catalogue#${anchorOf(text)}`);
      expect(decodeURIComponent(hash)).toBe(`#${anchorOf(text)}`);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each(['Locks,', 'curtains,none', 'Sensor,', 'sensors,', 'Switches,no', 'Remote,', 'Touch,'])(
  'a model in %s gets no sentence, blurb or shape of ours',
  async (cells) => {
    const {
      products: [lock],
      categories,
    } = await read(['Code,Name,Category,Drawing,Spec: Wireless', `L1,Bolt,${cells},Thread`]);
    expect(categories[0].blurb).toBeUndefined();
    expect(lock).toMatchObject({
      shape: 'none',
      overview: `Bolt is in our range, under ${lock.categoryTitle}. It connects over Thread.`,
      features: [lock.categoryTitle, 'Connects over Thread'],
    });
  },
);

test('a drawing or a blurb of ours comes to the row or category that asks for it', async () => {
  const { products, categories, warnings } = await read([
    'Code,Name,Category,Drawing,Category blurb',
    'A,A,Sensor,yes',
    'B,B,Sensor,wall sensor',
    'C,C,Sensor',
    'D,D,Remote,,yes',
    'E,E,Locks,,yes',
  ]);
  expect(products.map(({ shape }) => shape)).toEqual([
    'ceiling sensor',
    'wall sensor',
    'none',
    'none',
    'none',
  ]);
  expect(categories.map(({ blurb }) => blurb)).toEqual([
    undefined,
    'Take charge from across the room.',
    undefined,
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^Row 6, column E .*no built-in blurb/)]);
});

test('a row with only Modules takes the other counts from its code', async () => {
  const { products } = await read(['Code,Name,Category,Modules', 'ICT6M-2SW1FN1ST,A,touch,6']);
  expect(products[0].controls).toEqual({ modules: 6, switches: 2, fans: 1, sockets: 1 });
});

test.each([
  ['touch', '', ['A.png'], [], []],
  ['touch', '', ['A.png', 'A-white.png'], ['black', 'white'], ['black', 'white']],
  ['touch', 'black white', [], ['black', 'white'], ['black', 'white']],
  ['touch', 'black white', ['A-white.png'], ['black', 'white'], ['black', 'white']],
  ['touch', 'Gray; Gold', [], ['grey', 'Gold'], ['grey']],
  ['locks', 'Brass; black', [], ['Brass', 'black'], []],
  [
    'locks',
    'Brass; Matt Nickel; Red',
    ['A.png', 'A-matt-nickel.png'],
    ['Brass', 'Matt Nickel', 'Red'],
    ['brass', 'matt nickel'],
  ],
])(
  '%s in "%s" with %j comes in %j, and offers %j',
  async (category, cell, photos, colours, offered) => {
    const files = Object.fromEntries(photos.map((name) => [`images/${name}`, ONE_PIXEL_PNG]));
    const row = `A,B,${category},${category === 'touch'},${cell}`;
    const [product] = (await read(['Code,Name,Category,Drawing,Colours', row], files)).products;
    expect([product.colours, product.swatches.map(({ value }) => value)]).toEqual([
      colours,
      offered,
    ]);
  },
);

test('only an https address is a Buy link', async () => {
  const cells = ['https://shop.example/a?b=1', 'javascript:alert(1)', 'yes'];
  const rows = cells.map((cell, n) => `M${n},Model,locks,${cell}`);
  const { products, warnings } = await read(['Code,Name,Category,Buy', ...rows]);
  expect(products.map(({ buy }) => buy)).toEqual([cells[0], undefined, undefined]);
  expect(warnings).toEqual(
    [3, 4].map((row) => expect.stringContaining(`Row ${row}, column D (Buy)`)),
  );
});
