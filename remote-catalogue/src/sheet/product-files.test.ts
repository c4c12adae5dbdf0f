import { dirname, relative } from 'node:path';
import fc from 'fast-check';
import { blankPdf } from '../testing/blank-pdf';
import { makerConfig, ONE_PIXEL_PNG } from '../testing/sheets';
import { readSheet } from './read-sheet';

/** Each row's files, and the warnings, with paths from the maker's folder. */
async function read(headings: string, rows: string[], paths: string[], language = 'en') {
  const files = paths.map((path) => [path, /pdf$/i.test(path) ? blankPdf() : ONE_PIXEL_PNG]);
  const lines = rows.map((row) => `Model,Locks,${row}`);
  const sheet = [`Name,Category,${headings}`, ...lines].join('\n');
  const config = makerConfig(sheet, Object.fromEntries(files), {}, language);
  const folder = dirname(config.content.sheet);
  const { products, warnings } = await readSheet(config);
  return {
    products,
    files: products.map(({ photos, manual }) =>
      [...Object.values(photos), manual?.file]
        .filter(Boolean)
        .map((file) => relative(folder, file)),
    ),
    warnings: warnings.map((warning) => warning.replace(`${folder}/`, '')),
  };
}

describe('a file that no row uses', () => {
  const CODES = ['RM-5', 'BM-3', 'BM-31', 'TS-2', 'TÜR-1'];

  test.each([
    ['images/RM_5.jpg', 'RM-5'],
    ['images/BM-3 (1).jpg', 'BM-3'],
    ['manuals/TS2.pdf', 'TS-2'],
    ['images/RM-5.jpg.jpg', 'RM-5'],
    ['images/RM-5.heic', 'RM-5'],
    ['images/TS-2-blue.png', 'TS-2'],
    ['images/Locks/BM-31.png', 'BM-31'],
    ['images/TS-2/front.png', 'TS-2'],
    ['images/TS-2.pdf', 'TS-2'],
    ['manuals/Copy of TUR-1.pdf', 'TÜR-1'],
    ['manuals/TS-2.docx', 'TS-2'],
  ])('%s is named, with the code %s', async (path, code) => {
    const { files, warnings } = await read('Code', CODES, [path]);
    expect(files.flat()).toEqual([]);
    expect(warnings).toEqual([
      expect.stringContaining(`${path} is not used. The nearest code is ${code}.`),
    ]);
  });

  test('is also one that a cell overrules, or that is like no code', async () => {
    const paths = ['images/A.png', 'images/holiday.png', 'images/new.png', 'manuals/A.pdf'];
    const { warnings } = await read('Code,Image,Manual', ['A,new.png,no'], paths);
    expect(warnings.map((warning) => warning.split(' ')[0])).toEqual(paths.toSpliced(2, 1));
  });

  test('may be hidden, as a file that iCloud has taken off the disk is', async () => {
    const paths = ['images/.A.png.icloud', 'images/.old/A.png'];
    const { warnings } = await read('Code', ['A'], [...paths, 'images/.gitkeep']);
    expect(warnings.map((warning) => warning.split(' ')[0])).toEqual(paths);
  });

  test('is not what an operating system left, the brochure or a font', async () => {
    const left = ['.DS_Store', '._A.png', 'Thumbs.db', 'desktop.ini', '__MACOSX/A.png', '~$A.docx'];
    const paths = [
      ...left.map((name) => `images/${name}`),
      'manuals/Brochure.PDF',
      'manuals/fonts/a.ttf',
    ];
    expect((await read('Code', ['A'], paths)).warnings).toEqual([]);
  });
});

test.each([
  ['images/OLD-1.png', 'images/OLD-1.jpg'],
  ['images/OLD-1.jpeg', 'images/OLD-1.JPG'],
  ['images/OLD-1-grün.png', 'images/OLD-1-gruen.png'],
  ['images/OLD-1-grün.png', 'images/OLD-1-grün.webp'],
])('%s beside %s is a fault that names both', async (...paths) => {
  const reading = read('Code,Colours', ['OLD-1,Grün'], paths);
  for (const path of paths) await expect(reading).rejects.toThrow(path);
});

describe('a path in a cell', () => {
  const TOP = ['images/front.jpg', 'manuals/guide.pdf'];
  const OWN = ['images/RS-2/front.jpg', 'manuals/RS-2/guide.pdf'];
  const beside = (cells: string, paths: string[]) =>
    read('Code,Image,Manual', [`RS-2,${cells}`, 'RS-1,front.jpg,guide.pdf'], paths);

  test.each([
    'RS-2/front.jpg,RS-2/guide.pdf',
    'rs-2\\FRONT.JPG,.\\RS-2\\guide',
    'content/images/RS-2/front.jpg,C:\\Site\\manuals\\RS-2\\guide.pdf',
  ])('%s leads to that file', async (cells) => {
    expect(await beside(cells, [...TOP, ...OWN])).toMatchObject({
      files: [OWN, TOP],
      warnings: [],
    });
  });

  test("never leads to another row's file of that name", async () => {
    await expect(beside('RS-2/front.jpg,RS-2/guide', TOP)).rejects.toThrow(
      /missing image: "RS-2\/front.jpg".*missing manual: "RS-2\/guide"/s,
    );
  });

  test('may start on another machine', async () => {
    const { files } = await read('Code,Image', ['A,C:\\Photos\\front.jpg'], [TOP[0]]);
    expect(files).toEqual([[TOP[0]]]);
  });

  test('has its colours beside it', async () => {
    const paths = ['images/B/front.jpg', 'images/B/front-red.png', 'images/front-red.png'];
    const { files } = await read('Code,Image,Colours', ['B,B/front.jpg,Red'], paths);
    expect(files).toEqual([paths.slice(0, 2)]);
  });
});

test.each([
  ['SW-1/W', 'SW-1-W'],
  ['SW-1/W', 'sw-1_w'],
  ['LX-4 (EU)', 'LX-4 (EU)'],
  ['TÜR-1', 'TUER-1'],
  ['TÜR-1', 'TÜR-1'.normalize('NFD')],
])('the code %s finds the files named %s', async (code, name) => {
  const paths = [`images/${name}.png`, `manuals/${name}.pdf`];
  expect((await read('Code', [code], paths)).files).toEqual([paths]);
});

test.each([
  ['SW-1/W', 'W'],
  ['SW-1/W', 'SW-1-W'],
  ['TÜR-1', 'TUR-1'],
])('%s never gets the manual of %s', async (code, other) => {
  const path = `manuals/${other}.pdf`;
  expect((await read('Code', [code, other], [path])).files).toEqual([[], [path]]);
});

test.each([
  ['Weiß', 'weiss'],
  ['Weiß', 'WEIß'],
  ['white', 'weiss'],
  ['Grün', 'gruen'],
  ['Crème', 'creme'],
  ['Weiß/Gold', 'weiss-gold'],
  ['Nickel matt', 'nickel_matt'],
])('the colour %s finds TS-1-%s.jpg', async (colour, ending) => {
  const paths = ['images/TS-1.jpg', `images/TS-1-${ending}.jpg`];
  const { files, products } = await read('Code,Colours', [`TS-1,Rot;${colour}`], paths, 'de');
  expect(files).toEqual([paths]);
  expect(products[0].swatches.map(({ value }) => value)).toEqual(['rot', colour.toLowerCase()]);
});

test.each([
  ['Schwarz/Silber, Weiß/Gold', ['Schwarz/Silber', 'Weiß/Gold']],
  ['Schwarz / Silber', ['Schwarz / Silber']],
  ['black/white, grey/orange', ['black/white', 'grey/orange']],
  ['Weiß (RAL 9010, matt), Rot', ['Weiß (RAL 9010, matt)', 'Rot']],
  ['Weiß, matt; Weiß, glänzend', ['Weiß, matt', 'Weiß, glänzend']],
  ['Weiß, WEISS', ['Weiß']],
  ['black/white', ['black', 'white']],
])('the colours "%s" are %j', async (cell, colours) => {
  expect((await read('Code,Colours', [`A,"${cell}"`], [])).products[0].colours).toEqual(colours);
});

describe("a maker's PDF", () => {
  const WHOLE = blankPdf();
  const withFile = (name: string, pdf: string) =>
    readSheet(makerConfig('Code,Name,Category\nA,B,Locks', { [`manuals/${name}.pdf`]: pdf }));

  test.each(['A', 'brochure'])('%s.pdf is a fault wherever it is cut', (name) =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 5, max: WHOLE.length - 2 }), (length) =>
        expect(withFile(name, WHOLE.slice(0, length))).rejects.toThrow(`${name}.pdf is cut short`),
      ),
      { seed: 1, numRuns: 20 },
    ),
  );

  test.each([
    ['filled up with zeros', WHOLE.slice(0, 100).padEnd(WHOLE.length, '\0')],
    ['cut in a later revision', `${WHOLE}4 0 obj\n<< /Length`],
    ["cut after a web PDF's first index", '%PDF-1.6\n1 0 obj\nendobj\nstartxref\n0\n%%EOF\n'],
  ])('is a fault when %s', (_, pdf) => expect(withFile('A', pdf)).rejects.toThrow('cut short'));

  test.each([
    ['padding', WHOLE + '\0'.repeat(5000)],
    ['carriage returns', WHOLE.replaceAll('\n', '\r')],
  ])('may have %s', async (_, pdf) => {
    expect((await withFile('A', pdf)).products[0].manual.file).toMatch(/A.pdf$/);
  });
});
