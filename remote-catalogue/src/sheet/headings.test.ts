import { makerConfig, workbook } from '../testing/sheets';
import { readSheet } from './read-sheet';

const read = (sheet: string | Uint8Array, language = 'de', files = {}) =>
  readSheet(makerConfig(sheet, files, {}, language));
const ROW = 'RM-5;Melder;Alarm;Weiß;Laut.;4;ja;85 dB';
const ENGLISH = 'Code;Name;Category;Colours;Overview;Modules;Manual;Spec: Pegel';
const GERMAN = 'Artikelnummer;Name;Kategorie;Farben;Übersicht;Dosengröße;Anleitung;Daten: Pegel';

test.each([
  ['German', `${GERMAN}\n${ROW}`],
  [
    'German on plain keys',
    `ART.-NR.;BEZEICHNUNG;WARENGRUPPE;FARBE;UEBERSICHT;DOSENGROESSE;HANDBUCH;DATEN: Pegel\n${ROW}`,
  ],
  ['both languages', `${ENGLISH.replace('Category;Colours', 'Kategorie;Farben')}\n${ROW}`],
  ['German, under a title', `Sortiment, Stand Mai, Entwurf\n${GERMAN}\n${ROW}`],
  ['German, on a second tab', workbook([[['Deckblatt']], [GERMAN.split(';'), ROW.split(';')]])],
])('headings in %s give what the English ones do', async (_, sheet) => {
  const { products, warnings, ignoredColumns } = await read(sheet, 'de-AT');
  expect(products).toEqual((await read(`${ENGLISH}\n${ROW}`, 'de-AT')).products);
  expect(products).toMatchObject([{ code: 'RM-5', colours: ['Weiß'], overview: 'Laut.' }]);
  expect([...warnings, ...ignoredColumns]).toEqual([]);
});

test('a German column beside English headings stays private, with a warning', async () => {
  const { products, warnings } = await read('Code,Name,Category,Hinweis\nA,B,C,Marge 40 %');
  expect(JSON.stringify(products)).not.toContain('Marge');
  expect(warnings).toEqual([expect.stringMatching(/^Row 1, column D \(Hinweis\).*Kategorie$/)]);
});

test("a missing column is named in the site's language", () =>
  expect(read('Artikelnummer,Name\nA,B')).rejects.toThrow('has no column for Kategorie'));

test("a maker gives another language's headings, and its yes and no", async () => {
  const catalogue = {
    'column.code': 'Kod, Symbol',
    'column.category': 'Kategoria',
    'row.yes': 'Tak',
  };
  const files = { 'messages/pl.json': JSON.stringify({ catalogue }) };
  const { products } = await read('Symbol,Name,Kategoria,Manual\nA,B,Zamki,tak', 'pl', files);
  expect(products).toMatchObject([{ code: 'A', category: 'zamki', manual: { section: 'Zamki' } }]);
});
