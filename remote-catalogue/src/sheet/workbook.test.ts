import fc from 'fast-check';
import { formatted, makerConfig, workbook } from '../testing/sheets';
import { readSheet } from './read-sheet';
import { shownCell } from './shown-cell';

const HEADER = ['Code', 'Name', 'Category'];
const read = (tabs: Parameters<typeof workbook>[0], language = 'en') =>
  readSheet(makerConfig(workbook(tabs), {}, {}, language));
const figuresOf = ({ specifications }) => specifications.slice(2).map(({ value }) => value);
const merges = (...areas: string[]) =>
  `<mergeCells>${areas.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`;
const runs = (before: string, style: string, styled: string) => ({
  raw: `t="inlineStr"><is><r><t>${before}</t></r><r><rPr><b/>${style}</rPr><t>${styled}</t></r></is>`,
});

test.each([
  ['en', ['85%', '230 V', '3.3', '3.4', '230 AC', '4006381333931']],
  ['de', ['85%', '230 V', '3,3', '3,4', '230 AC', '4006381333931']],
])('a cell reads as it is shown, on a site in %s', async (language, shown) => {
  const figures = [
    formatted(0.85, '0%'),
    formatted(230, '0" V"'),
    { raw: '><f>1.1*3</f><v>3.3000000000000003</v>' },
    formatted(3.3858267716535435, '0.0'),
    formatted('230', '@" AC"'),
    4006381333931,
  ];
  const headings = [...HEADER, ...figures.map((_, n) => `Spec: F${n}`)];
  const row = [formatted(42, '00000'), 'Eye', 'sensors', ...figures];
  const [product] = (await read([[headings, row]], language)).products;
  expect([product.code, figuresOf(product)]).toEqual(['00042', shown]);
});

test('a whole number in the General or Text format never changes', () => {
  const property = fc.property(
    fc.maxSafeInteger(),
    fc.constantFrom('en', 'de'),
    fc.constantFrom(undefined, '@'),
    (value, locale, format) => {
      expect(shownCell({ address: 'A1', value, format }, locale)).toBe(String(value));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  ['<vertAlign val="superscript"/>', '-3', '10⁻³'],
  ['<vertAlign val="superscript"/>', 'th', '10th'],
  ['<vertAlign val="subscript"/>', '2', '10₂'],
  ['<strike val="false"/>', '2', '102'],
])('after 10, a run with %s of %s reads %s', async (style, text, shown) => {
  const { products } = await read([[HEADER, ['A', runs('10', style, text), 'touch']]]);
  expect(products[0].name).toBe(shown);
});

test.each([27, 31, 57])('the built-in format %d is a date', async (id) => {
  const styles = `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}" applyNumberFormat="1"/></cellXfs></styleSheet>`;
  const grid = [HEADER, ['A', { raw: 's="1"><v>45000</v>' }, 'touch']];
  const config = makerConfig(workbook([grid], { 'xl/styles.xml': styles }));
  await expect(readSheet(config)).rejects.toThrow(/Row 2, column B.*a date/);
});

test('a count is the number behind its format', async () => {
  const { products } = await read([
    [
      [...HEADER, 'Switches'],
      ['A', 'B', 'touch', formatted(4, '0" V"')],
    ],
  ]);
  expect(products[0].controls).toEqual({ switches: 4 });
});

test('hidden tabs and charts are passed over, and the tab that was read is named', async () => {
  const range = (code: string) => [HEADER, [code, 'Model', 'switches']];
  const sheet = await read([
    { grid: range('OLD-1'), state: 'hidden' },
    { grid: range('OLD-2'), state: 'veryHidden' },
    { grid: [], isChart: true },
    range('NEW-1'),
    range('NEXT-1'),
  ]);
  expect(sheet).toMatchObject({
    products: [{ code: 'NEW-1' }],
    tab: 'Sheet3',
    warnings: ['The tab "Sheet4" is not read, but only "Sheet3"'],
  });
});

test.each(['1', 'true'])('rows and columns hidden by %s are left out, and named', async (yes) => {
  const grid = [
    [...HEADER, 'Note'],
    ['A', 'One', 'touch', 'Draft'],
    ['B', 'Two', 'touch'],
  ];
  const before = `<cols><col min="4" max="4" hidden="${yes}"/></cols>`;
  expect(await read([{ grid, before, hiddenRows: { 3: yes } }])).toMatchObject({
    products: [{ code: 'A', note: undefined }],
    warnings: [
      'These rows are hidden, and so are left out: 3',
      'These columns are hidden, and so are left out: D',
    ],
  });
});

test('a merged cell holds for each row and specification that it covers', async () => {
  const grid = [
    [...HEADER, 'Note', 'Spec: In', 'Spec: Out'],
    ['A', 'One', 'switches', 'Turn off the mains first', '230 VAC'],
    ['B', 'Two'],
  ];
  const { products } = await read([{ grid, after: merges('C2:C3', 'D2:D3', 'E2:F3') }]);
  expect(products.map((each) => [each.category, each.note, ...figuresOf(each)])).toEqual(
    Array(2).fill(['switches', 'Turn off the mains first', '230 VAC', '230 VAC']),
  );
});

test.each([
  [
    'a band across the sheet',
    [['Lamps']],
    merges('A2:C2'),
    /Row 2, column B \(Name\): it is empty/,
  ],
  [
    'a header of two rows',
    [['', '', '', 'Width']],
    merges('A1:A2', 'B1:B2', 'C1:C2'),
    /Row 2, column A.*merged with its heading/,
  ],
  [
    'struck-out text',
    [['A', runs('16 A ', '<strike/>', '10 A'), 'touch']],
    '',
    /Row 2, column B.*struck out/,
  ],
  [
    'a failed calculation',
    [['A', { raw: 't="e"><v>#CALC!</v>' }, 'touch']],
    '',
    /Row 2, column B.*failed with #CALC!/,
  ],
  [
    'a formula with no result',
    [['A', { raw: '><f>A2</f>' }, 'touch']],
    '',
    /Row 2, column B.*no saved result/,
  ],
])('%s is a fault that names its tab and cell', async (_, rows, after, fault) => {
  const reading = read([{ grid: [HEADER, ...rows], after }]);
  await expect(reading).rejects.toThrow(fault);
  await expect(reading).rejects.toThrow('tab "Sheet0"');
});

describe('a whole cell that is struck out', () => {
  const withFont = (font: string, grid) => {
    const fonts = `<fonts><font><sz val="11"/></font><font>${font}</font></fonts>`;
    const styles = `<styleSheet>${fonts}<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>`;
    return readSheet(makerConfig(workbook([grid], { 'xl/styles.xml': styles })));
  };
  const struck = (text: string) => ({ raw: `s="1" t="str"><v>${text}</v>` });
  const GRID = [
    [...HEADER, 'Spec: Range', 'Cost'],
    ['A', 'Lamp', 'Lamps', { raw: 's="1"><v>30</v>' }, struck('9')],
    ['B', 'Gone', 'Lamps'].map(struck),
  ];

  test.each(['<strike/>', '<strike val="1" />', '<b/><u val="double"/><strike val="true"/>'])(
    'by %s is a fault, unless its column is not shown',
    async (font) => {
      const { faults } = await withFont(font, GRID).catch((error) => error);
      expect(faults.map(({ column, row, message }) => `${column}${row} ${message}`)).toEqual(
        ['D2', 'A3', 'B3', 'C3'].map(
          (cell) => `${cell} it is struck out; delete it, or the stroke`,
        ),
      );
    },
  );

  test.each(['<strike val="0"/>', '<u/>'])('is not what %s means', async (font) => {
    expect((await withFont(font, GRID)).products).toHaveLength(2);
  });

  test('leaves its column out with a warning, if it is a heading', async () => {
    const grid = [
      [...HEADER, struck('Note')],
      ['A', 'Lamp', 'Lamps', 'Old'],
    ];
    expect(await withFont('<strike/>', grid)).toMatchObject({
      products: [{ note: undefined }],
      warnings: [expect.stringMatching(/^Row 1, column D: this column is left out.*struck out/)],
    });
  });
});

test.each([
  ['en', ['Yes', 'No', 'Yes', 'No', 'True white']],
  ['de', ['Ja', 'Nein', 'Ja', 'Nein', 'True white']],
])('TRUE and FALSE are words of the site, in %s', async (language, shown) => {
  const cells = [
    { raw: 't="b"><v>1</v>' },
    { raw: 't="b"><v>0</v>' },
    'WAHR',
    'false',
    'True white',
  ];
  const grid = [
    [...HEADER, ...cells.map((_, n) => `Spec: F${n}`)],
    ['A', 'B', 'Lamps', ...cells],
  ];
  expect(figuresOf((await read([grid], language)).products[0])).toEqual(shown);
});
