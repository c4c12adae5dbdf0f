import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { digest, ENDING_REASONS, endingLine } from '@porchlight/functions';
import fc from 'fast-check';
import { CloudLog } from './cloud-log';
import { endingsInLog } from './logged-endings';

const text = fc.string({ minLength: 1, unit: 'binary' });
const ending = fc.record(
  {
    userId: text,
    reason: fc.constantFrom(...ENDING_REASONS),
    at: fc.integer({ min: 0, max: 2 ** 42 }),
    linkIds: fc.array(text.map(digest)),
    everyLink: fc.constant(true),
    assistant: fc.stringMatching(/^[a-z][a-z0-9-]*$/),
    locations: fc.array(text),
  },
  { requiredKeys: ['userId', 'reason', 'at', 'linkIds'] },
);
const SAMPLE = { userId: 'ann', reason: 'support', at: 5, linkIds: [digest('a')] };

test('an ending comes back whole from among other lines, with any line ending', () => {
  const others = ['[site] Ready', '{"step":"login"}', ''];
  fc.assert(
    fc.property(fc.array(ending), fc.constantFrom('\n', '\r\n', '\r'), (endings, lineEnd) => {
      const log = endings.flatMap((each) => [...others, endingLine(each)]).join(lineEnd);
      expect(endingsInLog(log)).toEqual(endings);
    }),
    { seed: 21 },
  );
});

test.each([
  ['capitals', (line) => line.replace(/"(?!ann")[^"]*"/g, (word) => word.toUpperCase())],
  ['a local time', (line) => line.replace('T00:00:00.005Z', ' 05:30:00.005+05:30')],
  ['spaces', (line) => line.replaceAll('":', '" : ')],
  ['a BOM, from files that were joined', (line) => `\ufeff${line}`],
])('an ending is read the same with %s', (_, save) => {
  expect(endingsInLog(`\n${save(endingLine(SAMPLE))}`)).toEqual([SAMPLE]);
});

test.each([
  [endingLine(SAMPLE).slice(40), 'Line 2 is cut short'],
  [endingLine(SAMPLE).replace('"ending"', '"endin"'), 'Line 2 has no valid "step"'],
  [endingLine(SAMPLE).slice(0, -9), 'Line 2 is cut short'],
  [endingLine({ ...SAMPLE, linkIds: ['abcd1234'] }), 'Line 2 has no valid "linkIds"'],
  [endingLine(SAMPLE).replace('"format":1', '"format":2'), 'Line 2 has no valid "format"'],
])('a damaged line is named, and never skipped', (line, cause) => {
  expect(() => endingsInLog(`${endingLine(SAMPLE)}\n${line}`)).toThrow(cause);
});

test("a command's endings go to Cloud Logging as entries that can be read back, or are printed", async () => {
  const entries = [];
  const logging = createServer(async (request, response) => {
    const body = await json(request);
    const isValid = body.logName?.startsWith('projects/acme/logs/') && body.resource?.type;
    const status = request.headers.authorization !== 'Bearer writer' ? 403 : isValid ? 200 : 400;
    if (status === 200) entries.push(...body.entries);
    response
      .writeHead(status)
      .end(JSON.stringify(status === 200 ? {} : { error: { code: status } }));
  });
  await once(logging.listen(0, '127.0.0.1'), 'listening');
  const writeAs = (access_token: string) => {
    const credential = { getAccessToken: () => ({ access_token }) };
    const address = `http://127.0.0.1:${logging.address().port}`;
    const log = new CloudLog({ options: { projectId: 'acme', credential } }, address);
    log.write(endingLine(SAMPLE));
    return log.close();
  };
  try {
    await writeAs('writer');
    expect(endingsInLog(JSON.stringify(entries, null, 2))).toEqual([SAMPLE]);
    await expect(writeAs('viewer')).rejects.toThrow(endingLine(SAMPLE));
  } finally {
    logging.close().closeAllConnections();
  }
});
