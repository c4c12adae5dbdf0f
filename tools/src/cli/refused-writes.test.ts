import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalStore } from '@porchlight/local';
import { listFiles } from '@porchlight/shared/files';
import { launch, runCommand, temporaryFolder } from '../../testing/command';
import { packageRoot } from '../workspace/package-root';

const EMAIL = 'zoe@example.com';
const dataDir = temporaryFolder();
let cwd: string;

beforeAll(async () => {
  const store = openLocalStore(dataDir);
  // One message, so that the write that is cut short is the last one.
  const message = { name: 'Zoë', email: EMAIL, subject: '', message: 'ü'.repeat(5000) };
  await store.put('messages', '1', { ...message, receivedAt: 0 });
  await store.close();
  mkdirSync(join(dataDir, 'sites'));
  // A checkout's command compiles itself first, which the limit would stop.
  await runCommand(['--version']);
});
beforeEach(() => (cwd = temporaryFolder()));
afterEach(() => rmSync(cwd, { recursive: true }));
afterAll(() => rmSync(dataDir, { recursive: true }));

function inShell(line: string) {
  const command = `"${process.execPath}" "${join(packageRoot, 'tools/bin/porchlight.js')}"`;
  const script = line.replace('porchlight', command).replace('DATA', `--data "${dataDir}"`);
  return launch('bash', ['-c', script], { cwd }).finished;
}

test.each([
  `ulimit -f 4; porchlight customer export ${EMAIL} DATA > out`,
  'ulimit -f 4; porchlight messages DATA > out',
  'ulimit -f 4; porchlight messages --json DATA > out',
  'ulimit -f 0; porchlight health --json DATA > out',
  'ulimit -f 0; porchlight releases --json DATA > out',
  'ulimit -f 0; porchlight --help > out',
])('%s exits with 1, and says only why', async (line) => {
  expect(await inShell(line)).toMatchObject({
    code: 1,
    stderr: 'The output is incomplete: EFBIG: file too large, write\n',
  });
});

test('with room, a redirected export is whole', async () => {
  const { code, stderr } = await inShell(`porchlight customer export ${EMAIL} DATA > out`);
  expect([code, stderr]).toEqual([0, expect.stringContaining('Exported')]);
  expect(JSON.parse(readFileSync(join(cwd, 'out'), 'utf8')).messages[0].message).toHaveLength(5000);
});

test('a reader that leaves early is no failure, and no success is reported', async () => {
  const line = 'exec 3> >(true); wait $!; porchlight messages DATA >&3';
  expect(await inShell(line)).toMatchObject({ code: 0, stderr: '' });
});

test('messages --out leaves no file, so the next try works', async () => {
  const { code, stderr } = await inShell('ulimit -f 4; porchlight messages --out out DATA');
  expect([code, stderr, readdirSync(cwd)]).toEqual([
    1,
    'The messages were not exported: EFBIG: file too large, write\n',
    [],
  ]);
  expect((await inShell('porchlight messages --out out DATA')).code).toBe(0);
  expect(readdirSync(cwd)).toEqual(['out']);
});

test("init leaves no half file for its next run to keep as the maker's own", async () => {
  expect((await inShell('ulimit -f 4; porchlight init cut')).code).toBe(1);
  await inShell('porchlight init cut');
  await inShell('porchlight init whole');
  const contentsOf = (name: string) =>
    listFiles(join(cwd, name)).map((path) => [path, readFileSync(join(cwd, name, path), 'utf8')]);
  expect(contentsOf('cut')).toEqual(contentsOf('whole'));
});
