import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { temporaryFolder } from '../../../../testing/command';
import { entriesOf, type Entry } from './entries';
import { openTextFile } from './text-file';

const TOKEN = 'Atzr|s3cr3t+/=';
const HEADER = 'assistant,user id,refresh token,locations';
const ROW = `alexa,u1,${TOKEN},"home,küche"`;
const LINK = { assistant: 'alexa', userId: 'u1', token: TOKEN, locations: ['home', 'küche'] };
const CSV = `${HEADER}\n${ROW}\n`;
const LINE = JSON.stringify(LINK);

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function read(contents: string | Uint8Array, entries: Entry[] = []) {
  writeFileSync(join(folder, 'export'), contents);
  const file = await openTextFile(join(folder, 'export'));
  const clients = { alexa: {}, google: { clientId: 'home-action' }, ifttt: {} };
  for await (const entry of entriesOf(file, clients)) entries.push(entry);
  return entries;
}

test("a row may name any of the config's assistants", async () => {
  const [entry] = await read(CSV.replace('alexa', 'IFTTT'));
  expect(entry).toMatchObject({ link: { ...LINK, assistant: 'ifttt' } });
});

const csvWith = (changes: object) => stringify([{ ...LINK, ...changes }], { header: true });
const lineWith = (changes: object) => JSON.stringify({ ...LINK, ...changes });

test.each<[string, string | Uint8Array, number]>([
  ['plain CSV', CSV, 2],
  ['a BOM and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`, 2],
  ['CR alone', CSV.replaceAll('\n', '\r'), 2],
  ['UTF-16', iconv.encode(CSV, 'utf-16le', { addBOM: true }), 2],
  ['UTF-16 with no BOM', iconv.encode(CSV, 'utf-16be'), 2],
  ['Windows-1252', iconv.encode(CSV, 'windows-1252'), 2],
  ['title and empty rows', `Links; all, 2024\n\n,,,\n${HEADER}\n\n${ROW}\n,,,\n`, 6],
  ['semicolons', `sep=;\n${HEADER.replaceAll(',', ';')}\nalexa;u1;${TOKEN};["home","küche"]`, 3],
  ['padding', `${HEADER}\n alexa , u1 , ${TOKEN} , "home, küche" `, 2],
  [
    'other headings',
    `Location_IDs\tToken\tRefreshToken\tUID\tPlatform\nhome|küche\tx\t${TOKEN}\tu1\tAmazon`,
    2,
  ],
  [
    "psql's table",
    `client | uid | token | locations\n---+---\n alexa | u1 | "${TOKEN}" | {home,küche}`,
    3,
  ],
  [
    'a row for each location',
    `client,uid,token,location_id\nalexa,u1,${TOKEN},home\nalexa,u1,${TOKEN},küche`,
    2,
  ],
  ['two exports joined', `${HEADER}\n\ufeff${HEADER}\n${ROW}`, 3],
  ['JSON Lines', `${LINE}\n`, 1],
  [
    'JSON Lines in UTF-16',
    iconv.encode(`// links\r\n\r\n${LINE}\r\n`, 'utf-16le', { addBOM: true }),
    3,
  ],
  ['JSON with other keys', LINE.replace('userId', 'user_id').replace('token', 'refresh_token'), 1],
])('reads %s', async (_, contents, row) => {
  expect(await read(contents)).toEqual([{ row, link: LINK }]);
});

test.each([
  'home;küche',
  'home\nküche',
  "['home', 'küche']",
  '{"home","küche"}',
  { home: true, küche: { name: 'Küche' }, left: false },
])('reads the locations %j in both formats', async (locations) => {
  for (const contents of [csvWith({ locations }), lineWith({ locations })]) {
    expect(await read(contents)).toMatchObject([{ link: LINK }]);
  }
});

test('a banner above JSON Lines is one bad row', async () => {
  expect(await read(`connected to: db\n${LINE}`)).toEqual([
    { row: 1, problem: 'it is not valid JSON' },
    { row: 2, link: LINK },
  ]);
});

test.each(['Google Home', 'google-assistant', 'home-action'])('%s is Google', async (assistant) => {
  expect(await read(csvWith({ assistant }))).toMatchObject([{ link: { assistant: 'google' } }]);
});

test('any token and any list arrive exactly, in both formats', async () => {
  const tokens = fc.stringMatching(/^[0t][ !#-)+-\-/-~]{0,40}[0=]$/);
  const lists = fc.array(fc.stringMatching(/^id[a-z ,;|'"é{-]{0,8}$/), { minLength: 1 });
  const delimiters = fc.constantFrom(',', ';', '\t', '|');
  const property = fc.asyncProperty(
    tokens,
    lists,
    delimiters,
    async (token, locations, delimiter) => {
      const link = { ...LINK, token, locations };
      for (const contents of [
        stringify([link], { header: true, delimiter }),
        JSON.stringify(link),
      ]) {
        expect(await read(contents)).toMatchObject([{ link }]);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 30 });
});

test.each([
  [csvWith({ assistant: TOKEN }), 'its assistant is not'],
  [csvWith({ userId: '' }), 'no user id'],
  [csvWith({ userId: 'a@example.com' }), 'an email address'],
  [csvWith({ token: 'NULL' }), 'no token'],
  [csvWith({ token: '1.23457E+15' }), 'a spreadsheet has changed its token'],
  [csvWith({ token: '#NAME?' }), 'a spreadsheet has changed its token'],
  [csvWith({ token: `'${TOKEN}` }), 'a spreadsheet has changed its token'],
  [csvWith({ token: 's3cr3t****' }), 'masked'],
  [csvWith({ token: `${TOKEN}\u200b` }), 'outside ASCII'],
  [csvWith({ locations: [] }), 'no locations'],
  [csvWith({ locations: 'home cabin' }), 'unclear'],
  [csvWith({ locations: '["home","cab' }), 'unclear'],
  [csvWith({ locations: 'locations/home' }), 'a slash'],
  [`${HEADER}\nalexa,u1,${TOKEN},home,cabin`, 'more cells than the header'],
  [`${HEADER}\nalexa,u1`, 'no token'],
  [`${HEADER}\nalexa,u2,t,"home\nalexa,u1,${TOKEN},home"`, 'swallowed the next rows'],
  [lineWith({ token: ` ${TOKEN}` }), 'a space at one end'],
  [lineWith({ token: 1e21 }), 'not a JSON string'],
  [LINE.replace('token', 'access_token'), 'has no "refresh token"'],
  [LINE.slice(0, -9), 'not valid JSON'],
])('refuses row %#, and quotes none of it', async (contents, cause) => {
  const entries = await read(contents);
  expect(entries).toEqual([{ row: expect.any(Number), problem: expect.stringContaining(cause) }]);
  expect(JSON.stringify(entries)).not.toContain('s3cr3t');
});

test.each<[string | Uint8Array, string]>([
  ['', 'it is empty'],
  [ROW, 'no header row'],
  [CSV.replace('refresh', 'access'), 'its header, in row 1, has no "refresh token"'],
  [`${HEADER},Refresh_Token\n${ROW}`, '"refresh token" more than once'],
  [`[${LINE}]`, 'one JSON array'],
  [JSON.stringify(LINK, null, 2), 'spread over many lines'],
  [`{"token":"${TOKEN.repeat(50_000)}`, 'row 1 is longer than'],
  [`${HEADER}\nalexa,u1,"${TOKEN.repeat(50_000)}`, 'row 2 is too long'],
  [Buffer.from('PK\x03\x04'), 'a workbook'],
])('refuses file %#, and quotes none of it', async (contents, cause) => {
  const message = await read(contents).catch(String);
  expect(message).toContain(cause);
  expect(message).not.toContain('s3cr3t');
});

test('the rows before a quotation that never closes are all read', async () => {
  const entries: Entry[] = [];
  const reading = read(`${CSV}\n${ROW}\nalexa,u1,"${TOKEN},home\n`, entries);
  await expect(reading).rejects.toThrow('row 5 has a quotation mark (") that is never closed');
  expect(entries.map(({ row }) => row)).toEqual([2, 4]);
});

test.each([
  ['utf-8', `${HEADER}\r\n`, ROW],
  ['utf-16le', '\r\n', LINE],
])('a long file in %s keeps its letters and row numbers', async (encoding, first, row) => {
  const entries = await read(iconv.encode(first + `${row}\r\n`.repeat(4000), encoding));
  expect(entries).toEqual(Array.from({ length: 4000 }, (_, n) => ({ row: n + 2, link: LINK })));
});
