import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ReleaseContent } from '@porchlight/shared/contract';
import type { ListData, ManualsData, ProductData } from '../product/release-data';
import { lettersOf, streamsOf } from '../testing/pdf-text';
import { demoConfig, makerConfig, ONE_PIXEL_PNG } from '../testing/sheets';
import { buildContent } from './build-content';

const SHEET = `Code,Name,Category,Switches,Manual
AC-1,Wall Plate,touch,3,yes
AC 2,Eye,sensors,,
AC+3,Blink,sensors,,`;

const dataOf = <T>({ files }: ReleaseContent, name: string): T =>
  JSON.parse(files.get(`data/${name}.json`) as string);
const pdfOf = ({ files }: ReleaseContent, name: string) =>
  files.get(`manuals/${name}.pdf`) as Buffer;

describe('the sample catalogue', () => {
  let content: ReleaseContent;
  beforeAll(async () => (content = await buildContent(demoConfig)));

  test('has a page and a drawing of its own for each model', () => {
    const { products } = dataOf<ListData>(content, 'list');
    expect(content.pages.filter((path) => path.endsWith('/info'))).toHaveLength(56);
    expect(content.pages).toContain('/product/ICR2S%2BF/info');
    expect(new Set(products.map(({ picture }) => content.files.get(picture))).size).toBe(56);
  });

  test('has six manuals in two sections, and a brochure', () => {
    const { sections, brochure } = dataOf<ManualsData>(content, 'manuals');
    const downloads = sections.flatMap(({ manuals }) => manuals.map(({ download }) => download));
    expect(sections.map(({ title }) => title)).toEqual(['Retrofits', 'Bell Switches']);
    expect(downloads).toHaveLength(6);
    for (const { path, bytes } of [...downloads, brochure!]) {
      expect(content.files.get(path)).toHaveLength(bytes);
      expect(content.files.get(path)?.toString()).toMatch(/^%PDF-.*%%EOF\n$/s);
    }
  });

  test('relates a panel to others for the same wall box', () => {
    const { related } = dataOf<ProductData>(content, 'products/ict6m-4sw1fn1st');
    expect(related.map(({ controls }) => controls.modules)).toEqual([6, 6, 6, 6]);
  });
});

describe("a maker's catalogue", () => {
  test('holds nothing of the samples, and no path of this machine', async () => {
    const config = makerConfig(SHEET, {
      'images/ac-1.png': ONE_PIXEL_PNG,
      'manuals/AC 2.pdf': '%PDF-1',
    });
    const { files } = await buildContent(config);
    const everything = [...files].flat().join('\n');
    expect(everything).not.toMatch(/Porchlight|ICT\d+M|Bell Switches|"sample":true/);
    expect(everything).not.toContain(dirname(config.content.sheet!));
  });

  test('uses their own picture, manual and brochure', async () => {
    const content = await buildContent(
      makerConfig(SHEET, {
        'images/ac-1.png': ONE_PIXEL_PNG,
        'manuals/AC-1.pdf': '%PDF-manual',
        'manuals/Brochure.pdf': '%PDF-brochure',
      }),
    );
    const { picture, manual, brochure } = dataOf<ProductData>(content, 'products/ac-1');
    expect(content.files.get(picture)).toEqual(ONE_PIXEL_PNG);
    expect(String(content.files.get(manual!.path))).toBe('%PDF-manual');
    expect(String(content.files.get(brochure!.path))).toBe('%PDF-brochure');
  });

  test('is the same, byte for byte, each time', async () => {
    const [first, second] = [
      await buildContent(makerConfig(SHEET)),
      await buildContent(makerConfig(SHEET)),
    ];
    expect(second).toEqual(first);
  });

  test("keeps a product's data as small among 560 models as among 10", async () => {
    const sizeAmong = async (count: number): Promise<number> => {
      const rows = Array.from({ length: count }, (_, n) => `M${n},Model,remotes`);
      const sheet = ['Code,Name,Category', ...rows].join('\n');
      const content = await buildContent(makerConfig(sheet, { 'manuals/brochure.pdf': '%PDF-1' }));
      return content.files.get('data/products/m0.json')!.length;
    };
    expect(await sizeAmong(560)).toBe(await sizeAmong(10));
  });
});

describe('a PDF', () => {
  test("carries the brand's name, accent and logo, in any script that has a font", async () => {
    const logo = '<svg width="9" height="9"><circle r="4" fill="#00ff00"/></svg>';
    const brand = { name: 'Łódź Дом घर', accent: '#0000ff', logo: 'logo.svg' };
    const content = await buildContent(makerConfig(SHEET, { 'logo.svg': logo }, brand));
    for (const pdf of [pdfOf(content, 'AC-1-manual'), pdfOf(content, 'brochure')]) {
      expect([...lettersOf(pdf)]).toEqual(expect.arrayContaining([...brand.name]));
      expect(streamsOf(pdf)).toContain('\n0 0 1 scn');
      expect(streamsOf(pdf)).toContain('\n0 1 0 scn');
    }
  });

  test('is left out with a warning, and not garbled, if no font has one of its letters', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    const content = await buildContent(makerConfig(SHEET.replace('Eye', '传感器')));
    expect(dataOf<ListData>(content, 'list').brochure).toBeUndefined();
    expect(pdfOf(content, 'AC-1-manual')).toBeDefined();
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/brochure.pdf: cannot print "传"/)]]);
    warn.mockRestore();
  });

  test("takes a letter that no other font has from the maker's", async () => {
    const font = require.resolve('@fontsource/noto-sans/files/noto-sans-greek-ext-400-normal.woff');
    const config = makerConfig(SHEET, { 'manuals/own.ttf': readFileSync(font) }, { name: 'ἀ' });
    expect(lettersOf(pdfOf(await buildContent(config), 'brochure'))).toContain('ἀ');
  });

  test('names a picture that it cannot read', async () => {
    const config = makerConfig(SHEET, { 'images/ac-1.png': 'not a picture' });
    await expect(buildContent(config)).rejects.toThrow(/ac-1.png is not a picture/);
  });
});
