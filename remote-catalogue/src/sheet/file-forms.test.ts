import { Fault } from '@porchlight/shared/contract';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { makerConfig, workbook } from '../testing/sheets';
import { readSheet } from './read-sheet';

const GRID = [
  ['Code', 'Name', 'Category', 'Switches', 'Features', 'Spec: Heat'],
  ['A-1', 'Café “panel”, 2"; wide', 'touch', '4', 'One\nTwo', '40 °C'],
  ['B+2', 'Sensor', 'sensors', '', '', ''],
];
const CSV = stringify(GRID);
const SEMICOLONS = stringify(GRID, { delimiter: ';' });
const TABS = stringify(GRID, { delimiter: '\t' });
const HEADER = 'Code,Name,Category\n';

const read = async (sheet: string | Uint8Array) => (await readSheet(makerConfig(sheet))).products;
const manyRows = (count: number): string[][] => [
  ['Code', 'Name', 'Category'],
  ...Array.from({ length: count }, (_, n) => [`M${n}`, 'Model', 'sensors']),
];

test.each<[string, string | Uint8Array]>([
  ['plain CSV', CSV],
  ['semicolons', SEMICOLONS],
  ['a sep= line', `sep=;\n${SEMICOLONS}`],
  ['a BOM', `\ufeff${CSV}`],
  ['UTF-16 with tabs', iconv.encode(TABS, 'utf-16le', { addBOM: true })],
  ['UTF-16, big end first, no BOM', iconv.encode(CSV, 'utf-16be')],
  ['Windows-1252', iconv.encode(SEMICOLONS, 'windows-1252')],
  ['CRLF', CSV.replaceAll('\n', '\r\n')],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['title rows', `Range, spring, draft, 3\n\nName;Anna\n${SEMICOLONS}`],
  ['empty rows', stringify([[], GRID[0], ['', ''], GRID[1], [], GRID[2], ['', ' ']])],
  [
    'other heading case',
    stringify([
      GRID[0]!.map((cell) => ` ${cell.replace(/^\w+/, (word) => word.toUpperCase())} `),
      ...GRID.slice(1),
    ]),
  ],
  ['another column order', stringify(GRID.map((row) => [...row].reverse()))],
  ['extra columns', stringify(GRID.map((row, n) => [n ? 'secret' : 'Cost', ...row]))],
  ['a million formatted but empty rows', CSV + ',,,,,\r\n'.repeat(1e6)],
  ['a repeated header', stringify([GRID[0], GRID[1], GRID[0], GRID[2]])],
  ['decomposed accents', CSV.normalize('NFD')],
  ['xlsx', workbook([GRID])],
  ['xlsx with numbers', workbook([GRID.map((row) => row.map((cell) => Number(cell) || cell))])],
  ['xlsx with a cover and a title', workbook([[['Read me']], [['Range'], [], ...GRID]])],
])('reads %s', async (_, sheet) => {
  const products = await read(sheet);
  expect(products).toMatchObject([
    { code: 'A-1', name: GRID[1]![1], controls: { switches: 4 }, features: ['One', 'Two'] },
    { code: 'B+2', name: 'Sensor', category: 'sensors' },
  ]);
  expect(products[0]!.specifications.at(-1)).toEqual({ name: 'Heat', value: '40 °C' });
  expect(JSON.stringify(products)).not.toContain('secret');
});

test.each<[string, string | Uint8Array, RegExp]>([
  ['an empty file', '', /it is empty/],
  ['a header alone', HEADER, /no models/],
  ['no header', 'a,b\n1,2', /no header row with the columns Code, Name and Category/],
  ['a missing column', 'Title\nCode,Name\nA,B', /in row 2, has no column for Category/],
  ['an open quote', `${HEADER}\nA,"Lamp,touch\nB,x,touch`, /row 3 has a quotation mark/],
  ['an old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /save it as plain .xlsx or CSV/],
  ['a cut workbook', workbook([GRID]).slice(0, 300), /damaged workbook/],
  ['5,001 rows', stringify(manyRows(5001)), /more than 5,000 rows/],
  ['5,001 rows of xlsx', workbook([manyRows(5001)]), /more than 5,000 rows/],
  ['501 columns', `${HEADER}${','.repeat(500)}x`, /more than 500 columns/],
  ['a file of 21 MB', Buffer.alloc(21 * 2 ** 20, 'a'), /larger than 20 MB/],
  [
    '21 MB unpacked',
    workbook([GRID], { 'xl/big.xml': ' '.repeat(21 * 2 ** 20) }),
    /20 MB unpacked/,
  ],
  [
    'a stray cell far away',
    workbook([GRID], {
      'xl/worksheets/0.xml':
        '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
    }),
    /cell XFD1048576/,
  ],
])('refuses %s', async (_, sheet, message) => {
  await expect(read(sheet)).rejects.toThrow(message);
});

test('reads 5,000 rows', async () => {
  expect(await read(stringify(manyRows(5000)))).toHaveLength(5000);
});

test('any name survives any delimiter, and xlsx', async () => {
  const word = fc.string({
    unit: fc.constantFrom(...`aéß घ,;|"'<&=`.replace(' ', '')),
    minLength: 1,
  });
  const names = fc.array(word, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(' '));
  await fc.assert(
    fc.asyncProperty(names, fc.constantFrom(',', ';', '\t', 'xlsx'), async (name, form) => {
      const grid = [
        ['Code', 'Name', 'Category'],
        ['A', name, 'touch'],
      ];
      const sheet = form === 'xlsx' ? workbook([grid]) : stringify(grid, { delimiter: form });
      expect(await read(sheet)).toMatchObject([{ name }]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a damaged file gives models or a fault, never a crash', async () => {
  const originals = fc.constantFrom(Buffer.from(CSV), Buffer.from(workbook([GRID])));
  await fc.assert(
    fc.asyncProperty(originals, fc.nat(), fc.nat(255), async (original, at, byte) => {
      const damaged = Buffer.from(original);
      damaged[at % damaged.length] = byte;
      const outcome = await read(damaged).catch((error: unknown) => error);
      expect(Array.isArray(outcome) || outcome instanceof Fault).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
