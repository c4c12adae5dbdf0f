import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { openLocalStore } from '@porchlight/local';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { runCommand, temporaryFolder } from '../../../testing/command';
import { messagesCsv, type Delimiter } from './messages-csv';

const SENT = { name: 'Zoë घर', email: 'zoe@example.com', subject: '', message: 'Hi, "you"\nBye' };
const RECEIVED = '2025-03-04T05:06:07.890Z';

function csvOf(cell: string, delimiter: Delimiter = ',') {
  const message = { ...SENT, id: '1', receivedAt: RECEIVED, name: cell, message: cell };
  return text(Readable.from(messagesCsv([message], delimiter)));
}

test.each([
  ['=HYPERLINK("x")', `'=HYPERLINK("x")`],
  ['+49 30 1234', "'+49 30 1234"],
  ['\t@SUM(1)', "'\t@SUM(1)"],
  ['＝1+1', "'＝1+1"],
  ['a;=1\r\n-2', "a;'=1\r\n'-2"],
  ['\x1b[2J', '\ufffd[2J'],
  ['1 + 1 = 2, a-b@c', '1 + 1 = 2, a-b@c'],
])('%j is written as %j', async (typed, written) => {
  expect(parse(await csvOf(typed))[1]![4]).toBe(written);
});

test('no cell can start a formula, whichever delimiter the spreadsheet expects', async () => {
  const typed = fc.string({ unit: fc.constantFrom(...'=+-@,;" \t\r\na') });
  const delimiters = fc.constantFrom<Delimiter>(',', ';');
  const property = fc.asyncProperty(typed, delimiters, async (cell, delimiter) => {
    const csv = await csvOf(cell, delimiter);
    const rows = parse(csv, { delimiter });
    const misread = csv.split(delimiter === ',' ? /[;\r\n]/ : /[,\r\n]/);
    expect([...rows.flat(), ...misread].filter((seen) => /^[ \t"]*[=+\-@]/.test(seen))).toEqual([]);
    expect(rows.map((row) => row[4]!.replaceAll("'", ''))).toEqual(['Message', cell]);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test('the command writes CSV for Excel, and overwrites no file', async () => {
  const dataDir = temporaryFolder();
  const store = openLocalStore(dataDir);
  await store.put('messages', '1', { ...SENT, receivedAt: Date.parse(RECEIVED) });
  await store.close();
  const messages = (...args: string[]) => runCommand(['messages', '--data', dataDir, ...args]);
  const expected =
    '\ufeffReceived (UTC),Name,Email,Subject,Message\r\n' +
    '2025-03-04 05:06:07,Zoë घर,zoe@example.com,,"Hi, ""you""\nBye"\r\n';
  expect(await messages()).toMatchObject({ code: 0, stdout: expected });

  const out = join(dataDir, 'messages.csv');
  await messages('--out', out, '--semicolons');
  const again = await messages('--out', out);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(parse(readFileSync(out), { delimiter: ';' })).toEqual(parse(expected));
  rmSync(dataDir, { recursive: true });
});

test('as JSON a message is exactly as written, and its sender can see it and have it erased', async () => {
  const dataDir = temporaryFolder();
  const email = `\u200e${SENT.email}`;
  const sent = { ...SENT, email, message: '- it hums\n+49 170 1234567\u009b2J' };
  const store = openLocalStore(dataDir);
  await store.put('messages', '1', { ...sent, receivedAt: Date.parse(RECEIVED) });
  await store.close();
  const run = async (...args: string[]) => (await runCommand([...args, '--data', dataDir])).stdout;

  const json = await run('messages', '--json');
  expect([JSON.parse(json), json.includes('\u009b')]).toEqual([
    [{ id: '1', receivedAt: RECEIVED, ...sent }],
    false,
  ]);
  expect(JSON.parse(await run('customer', 'export', ' Zoe@example.com'))).toMatchObject({
    userId: null,
    messages: [sent],
  });
  expect(await run('customer', 'erase', 'zoe@example.com\u200b')).toContain('messages: 1');
  expect(JSON.parse(await run('messages', '--json'))).toEqual([]);
  rmSync(dataDir, { recursive: true });
});
