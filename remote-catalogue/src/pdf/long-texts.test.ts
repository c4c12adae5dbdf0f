import fc from 'fast-check';
import PDFDocument from 'pdfkit';
import { buildContent } from '../release/build-content';
import { textOf } from '../testing/pdf-text';
import { makerConfig } from '../testing/sheets';
import { BODY } from './booklet';
import { Fonts } from './fonts';
import { Typesetter } from './typesetter';
import { hyphenationIn } from './word-breaks';

const fonts = new Fonts([]);
const typesetterIn = (language: string) =>
  new Typesetter(new PDFDocument(), fonts, hyphenationIn(language));

test.each([
  ['de', 'Fernbedienungen', 80, ['Fernbedienun-', 'gen']],
  ['de-CH', 'Rauchwarnmelderzentrale', 90, ['Rauchwarnmelder-', 'zentrale']],
  ['de', 'Unterputz-Rollladenaktor', 90, ['Unterputz-', 'Rollladenaktor']],
  ['de', 'Rauchwarn\u00admelderzentrale', 90, ['Rauchwarn-', 'melderzentrale']],
  ['de', 'Rauch\u00admelder', 90, ['Rauchmelder']],
  ['en', 'Electroluminescent', 70, ['Electrolumi-', 'nescent']],
])('in %s, %s fits %d points as %j', (language, text, width, lines) => {
  expect(typesetterIn(language).wrap(text, width, BODY)).toEqual(lines);
});

test('a code is broken with no hyphen of ours', () => {
  const lines = typesetterIn('de').wrap('4006381333931X4006381333931', 90, BODY);
  expect([lines.length > 1, lines.join('')]).toEqual([true, '4006381333931X4006381333931']);
});

test.each(['de', 'vi'])('in %s, every line fits and no letter is lost', (language) => {
  const type = typesetterIn(language);
  const word = fc.string({
    unit: fc.constantFrom(...'enrstaüßW4/-\u00ad'),
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  const letters = (text: string) => text.replace(/[\s\u00ad-]/g, '');
  const property = fc.property(
    fc.array(word),
    fc.integer({ min: 30, max: 200 }),
    (words, width) => {
      const lines = type.wrap(words.join(' '), width, BODY);
      expect(letters(lines.join(''))).toBe(letters(words.join('')));
      // Kerning across a break may add a hair.
      expect(lines.filter((line) => type.widthOf(line, BODY) > width + 2)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('the brochure has its tagline, and every code, name and subtitle, whole', async () => {
  const rows = ['indoors', 'outdoors', `${'and more '.repeat(200)}besides`].map((end, at) => [
    `SIREN-WITH-FLASH-AND-BATTERY-AND-RADIO-2400-${at}`,
    `Wireless siren with flash and backup battery for ${end}`,
    `Sounds at 110 dB for three minutes, flashes until it is reset and reports tampering ${at}`,
  ]);
  const sheet = [
    'Category,Code,Name,Features',
    ...rows.map((row) => `Sirens,"${row.join('","')}"`),
  ];
  const tagline =
    'Alarms and locks for every house and every flat, in town and in the country, made in one workshop for many years';
  const { files } = await buildContent(makerConfig(sheet.join('\n'), {}, { tagline }));
  const text = textOf(files.get('manuals/brochure.pdf') as Buffer).replace(/\s/g, '');
  for (const cell of [...rows.flat(), tagline]) expect(text).toContain(cell.replace(/\s/g, ''));
});
