import { basename } from 'node:path';
import { blankPdf } from '../testing/blank-pdf';
import { makerConfig, ONE_PIXEL_PNG, workbook } from '../testing/sheets';
import type { SheetFault } from './faults';
import { readSheet } from './read-sheet';

type Arguments = Parameters<typeof makerConfig>;

const read = async (...given: Arguments) => (await readSheet(makerConfig(...given))).products;
const faultsOf = (...given: Arguments): Promise<unknown> =>
  read(...given).catch((error: SheetFault) =>
    error.faults.map(({ column, row, message }) => `${column}${row} ${message}`),
  );

test('lists every fault by row and column', async () => {
  const sheet = [
    'Spring range',
    'Code,Name,Category,Image,Fans,Touch,Manual',
    'A1,"Two\nlines",touch',
    '',
    'a1,Lamp,lamps,gone.png,many,perhaps,gone.pdf',
    '"A,2",,touch,../sheet',
    'A3,Lamp,touch,,,,,spilt',
  ];
  expect(await faultsOf(sheet.join('\n'))).toEqual([
    'A5 duplicate code "a1", also in row 3',
    expect.stringMatching(/^D5 missing image: "gone.png" is not in /),
    'E5 "many" is not a whole number from 0 to 48',
    'F5 "perhaps" is not yes or no',
    expect.stringMatching(/^G5 missing manual: "gone.pdf" is not in /),
    expect.stringMatching(/^A6 "A,2" must .* no comma/),
    'B6 it is empty, and every model needs one',
    expect.stringMatching(/^D6 missing image/),
    expect.stringMatching(/^H7 this is past the last heading/),
  ]);
});

test('reports what a spreadsheet has spoilt', async () => {
  const failed = { raw: 't="e"><v>#REF!</v>' };
  const date = { raw: 's="1"><v>45000</v>' };
  const grid = [
    ['Code', 'Name', 'Category', 'Note', 'Spec: Range', 'Edited'],
    [],
    ['A', 'B', 'touch', failed, date, date],
  ];
  expect(await faultsOf(workbook([grid]))).toEqual([
    'D3 its formula failed with #REF!',
    expect.stringMatching(/^E3 the spreadsheet made this a date/),
  ]);
});

test('refuses a repeated column and a later sheet version', async () => {
  expect(await faultsOf('Code,Name,Category,name,Sheet version\nA,B,touch,C,2')).toEqual([
    'D1 this heading is also in column B',
    'E2 version 2 is unknown; this program reads 1',
  ]);
});

test('names the columns that it ignores, with a hint for a misspelt one', async () => {
  const config = makerConfig('SKU,Product name,Category,Cost,Swiches\nA,B,Touch panel,9,4');
  expect((await readSheet(config)).ignoredColumns).toEqual([
    'Cost',
    'Swiches (did you mean Switches?)',
  ]);
});

test('three columns make a model that claims nothing more', async () => {
  expect(await read('Code,Name,Category\nLX 1,Lux,Sensor')).toMatchObject([
    {
      overview: 'Lux is in our range, under Sensor.',
      features: ['Sensor'],
      sample: false,
      manual: undefined,
    },
  ]);
});

test('a switch is described by its keys', async () => {
  const [product] = await read('Code,Name,Category,Switches,Drawing\nS2,Duo,switch,2,yes');
  expect(product?.overview).toBe('The S2 brings 2 switches to one plate.');
});

test('a row with no counts takes them from its code', async () => {
  const [spelt, stated] = await read(
    'Code,Name,Category,Switches\nX6M-3SW2FN,A,touch\nX6M-3SW,B,touch,"2,0"',
  );
  expect(spelt?.controls).toEqual({ modules: 6, switches: 3, fans: 2 });
  expect(stated?.controls).toEqual({ switches: 2 });
});

test.each([
  ['3,,', 'Modules 4 and Fans 1'],
  ['3,0,4', 'Fans 1'],
  ['2,1,4', 'Switches 3'],
])('counts of %s get a warning that the code spells %s', async (counts, spelt) => {
  const sheet = `Code,Name,Category,Drawing,Switches,Fans,Modules\nICT4M-3SW1FN,A,touch,yes,${counts}`;
  const { products, warnings } = await readSheet(makerConfig(sheet));
  expect(warnings).toEqual([expect.stringContaining(`"ICT4M-3SW1FN" spells ${spelt}, which`)]);
  expect(products[0].specifications).not.toContainEqual({ name: 'No. of Fans', value: '0' });
});

test('refuses two codes that would have one address', async () => {
  expect(await faultsOf('Code,Name,Category\nA/1,B,Locks\nA#1,B,Locks')).toEqual([
    'A3 "A#1" would have the same address as "A/1" in row 2',
  ]);
});

test.each(['12', '12.0', '"12,00"', '1.20E+01', '１２'])('reads the count %s', async (count) => {
  const [product] = await read(`Code,Name,Category,Switches\nA,B,touch,${count}`);
  expect(product?.controls.switches).toBe(12);
});

test.each(['1.000', '2.5', '-1', '49'])('refuses the count %s', async (count) => {
  expect(await faultsOf(`Code,Name,Category,Switches\nA,B,touch,${count}`)).toEqual([
    `D2 "${count}" is not a whole number from 0 to 48`,
  ]);
});

test('usual specifications keep their spelling and order, and others follow', async () => {
  const header = 'Code,Name,Category,Spec: IP rating,SPEC: WIRELESS,spec:input voltage';
  const [product] = await read(`${header}\nA,B,sensors,1,2,3`);
  const names = product?.specifications.slice(2).map(({ name }) => name);
  expect(names).toEqual(['Input Voltage', 'Wireless', 'IP rating']);
});

test('one sample figure marks its model', async () => {
  const [product] = await read('Code,Name,Category,Spec: Range\nA,B,remotes,8 m (Sample)');
  expect(product).toMatchObject({ sample: true, sampleText: false });
  expect(product?.specifications.at(-1)).toEqual({ name: 'Range', value: '8 m', sample: true });
});

test('finds pictures and manuals by code, in any case', async () => {
  const [product] = await read('Code,Name,Category,Colours\nAb1,B,touch,"White, gray"', {
    'images/AB1.PNG': ONE_PIXEL_PNG,
    'images/ab1-grey.png': ONE_PIXEL_PNG,
    'manuals/ab1.pdf': blankPdf(),
  });
  expect(product?.colours).toEqual(['white', 'grey']);
  expect(Object.values(product!.photos).map((file) => basename(file))).toEqual([
    'AB1.PNG',
    'ab1-grey.png',
  ]);
  expect(basename(product!.manual!.file!)).toBe('ab1.pdf');
});

test('refuses a manual that is no PDF', async () => {
  expect(
    await faultsOf('Code,Name,Category,Manual\nA,B,touch,yes', { 'manuals/a.pdf': '<html>' }),
  ).toEqual([expect.stringMatching(/^D2 .*a.pdf is not a PDF$/)]);
});
