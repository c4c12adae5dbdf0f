import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { readConfig } from './read-config';

const folder = mkdtempSync(join(tmpdir(), 'config-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(contents: string | Buffer | object) {
  const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents);
  writeFileSync(join(folder, 'site.json'), isRaw ? contents : JSON.stringify(contents));
  return readConfig(join(folder, 'site.json'), { packageRoot: '/package' });
}

test("absent keys take the demo's values, but no client does", () => {
  const config = read({ brand: { name: 'Lumen' } });
  expect(config.brand).toMatchObject({ name: 'Lumen', legalName: 'Lumen', accent: '#b4490f' });
  expect(config.linking.roles).toEqual([1, 2]);
  expect(config.assistants).toEqual({ alexa: {}, google: {} });
});

test('paths are relative to the file, and one that leads nowhere is named', () => {
  writeFileSync(join(folder, 'sheet.csv'), '');
  expect(read({ content: { sheet: 'sheet.csv' } }).content.sheet).toBe(join(folder, 'sheet.csv'));
  expect(() => read({ content: { pages: 'gone' } })).toThrow(/content\.pages: there is nothing at/);
});

const edited = '// Ours\r\n{ "brand": { /* new */ "name": "Lümen", }, }';
test.each([
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${edited}`)],
  ['UTF-16', Buffer.from(`\ufeff${edited}`, 'utf16le')],
  ['UTF-16 with no BOM', Buffer.from(edited, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(edited, 'latin1')],
])('comments and trailing commas do no harm in %s', (_, bytes) => {
  expect(read(bytes).brand.name).toBe('Lümen');
});

test('keys may be in any letter case, but not in two', () => {
  expect(
    read({ Brand: { LEGALNAME: 'Lumen Ltd' }, marketingSiteURL: 'https://a.example' }),
  ).toEqual(read({ brand: { legalName: 'Lumen Ltd' }, marketingSiteUrl: 'https://a.example' }));
  expect(() => read({ brand: { name: 'A', Name: 'B' } })).toThrow('brand.Name: unknown key');
});

test('keywords and the language may be in any letter case', () => {
  const links = { twitter: 'Icon' };
  expect(read({ language: 'DE-at', links, linking: { providers: ['Apple'] } })).toMatchObject({
    language: 'de-AT',
    links: { twitter: 'icon' },
    linking: { providers: ['apple'] },
  });
});

test('every fault is listed, with its key and what is allowed', () => {
  const faulty = () =>
    read({
      marketingSitUrl: 'https://example.com',
      brand: { accent: 'orange', motto: 'x' },
      links: { facebook: 'javascript:alert(1)' },
      linking: { roles: [4] },
      assistants: { alexa: { clientSecret: 'hunter2' } },
    });
  expect(faulty).toThrow('marketingSitUrl: unknown key. Did you mean "marketingSiteUrl"?');
  expect(faulty).toThrow('brand.motto: unknown key. Allowed here: name, legalName');
  expect(faulty).toThrow('brand.accent: must be a colour such as #b4490f (found "orange")');
  expect(faulty).toThrow('links.facebook: must be a full http(s) address');
  expect(faulty).toThrow(/linking\.roles\.0: .*1\|2\|3/);
  expect(faulty).toThrow('assistants.alexa.clientSecret: secrets never go in the config');
  expect(faulty).not.toThrow('hunter2');
});

test('broken JSON is placed by line and column', () => {
  expect(() => read('{\n  "brand": {}\n  "links": {}\n}')).toThrow(
    'comma expected at line 3, column 3',
  );
});

test('a key that is given twice is refused, since one of them would be lost', () => {
  expect(() => read('{"brand": {"name": "A"},\n"brand": {}}')).toThrow('"brand" twice, at line 2');
});

test('any JSON gives a config or a fault, never a crash', () => {
  const key = fc.constantFrom(
    'brand',
    'links',
    'hosting',
    'shell',
    'alexa',
    'assistants',
    'site',
    'x',
  );
  const property = fc.property(fc.anything({ key, maxDepth: 3 }), (values) => {
    try {
      read(JSON.stringify(values) ?? '');
    } catch (error) {
      expect(error.name).toBe('Fault');
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});
