import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { launchCommand, runCommand, temporaryFolder } from '../../testing/command';
import { copyRelease } from '../../testing/copied-release';
import { freePorts } from '../../testing/free-ports';
import { copyPrebuiltReleases } from '../../testing/prebuilt';
import { PartStore } from './part-store';
import { pagesFolder, readPagesRecord } from './prerender/pages-store';

jest.setTimeout(240_000);

const [pristine, cwd] = [temporaryFolder(), temporaryFolder()];
const sitesDir = join(cwd, '.porchlight/sites');
const storeOf = (part: string) => new PartStore(sitesDir, part);
const run = (...args: string[]) => runCommand(args, { cwd });
const liveOf = (part: string) => storeOf(part).storedPointer().live.id;
const publish = (part: string) => copyRelease(storeOf(part), 'publish');
const pageFile = (name: string) => join(pagesFolder(sitesDir, readPagesRecord(sitesDir)), name);
let first: Record<string, string>;
let running: ReturnType<typeof launchCommand> | undefined;

const SPOIL = {
  'cut short': (file: string) => truncateSync(file, statSync(file).size >> 1),
  empty: (file: string) => truncateSync(file, 0),
  missing: (file: string) => rmSync(file, { recursive: true }),
};

function fileOf(part: string, name: string, id = liveOf(part)) {
  const store = storeOf(part);
  if (['history.json', 'live.json'].includes(name)) return join(store.folder, name);
  const { folder, manifest } = store.open(id);
  const data = Object.keys(manifest.files).find((path) => /products\/.*json$/.test(path));
  return join(folder, { entry: manifest.entry.path, data }[name] ?? name);
}

async function start() {
  const port = await freePorts();
  running = launchCommand(['start', '--port', `${port}`], { cwd });
  await running.prints('is ready');
  const get = async (path: string, offset = 0) =>
    (await fetch(`http://localhost:${port + offset}${path}`)).text();
  return { ...running.printed, get };
}

beforeAll(async () => {
  await copyPrebuiltReleases(join(cwd, '.porchlight'));
  await run('prerender');
  first = readPagesRecord(sitesDir).releases;
  cpSync(cwd, pristine, { recursive: true });
}, 300_000);
afterEach(async () => {
  await running?.stop();
  rmSync(cwd, { recursive: true });
  cpSync(pristine, cwd, { recursive: true });
});
afterAll(() => [pristine, cwd].forEach((folder) => rmSync(folder, { recursive: true })));

test.each([
  ['alexa', 'release.json', 'cut short'],
  ['alexa', 'server.js', 'empty'],
  ['alexa', 'live.json', 'missing'],
  ['alexa', 'history.json', 'cut short'],
  ['alexa', 'history.json', 'missing'],
  ['shell', 'release.json', 'empty'],
])('with the %s %s %s, the others roll back, and so does it', async (part, name, how) => {
  const other = part === 'shell' ? 'google' : 'shell';
  for (const each of [part, other]) publish(each);
  SPOIL[how](fileOf(part, name));

  // With no shell to draw them, the pages cannot follow, and the command says so.
  const { code } = await run('rollback', other);
  expect([code, liveOf(other)]).toEqual([part === 'shell' ? 1 : 0, first[other]]);
  expect((await run('rollback', part)).code).toBe(0);
  expect([liveOf(part), readPagesRecord(sitesDir).releases]).toEqual([first[part], first]);
});

test('a rollback passes over a damaged release, and changes nothing if none is whole', async () => {
  const [spoilt] = [publish('alexa'), publish('alexa')];
  SPOIL.empty(fileOf('alexa', 'entry', spoilt));
  expect(await run('rollback', 'alexa')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`${spoilt} is passed over`),
  });
  expect(liveOf('alexa')).toBe(first.alexa);

  const live = publish('alexa');
  SPOIL.missing(fileOf('alexa', 'server.js', first.alexa));
  const { code, stderr } = await run('rollback', 'alexa');
  expect([code, stderr, liveOf('alexa')]).toEqual([1, expect.stringContaining('is missing'), live]);
});

test("another part's command leaves visitors a release whose release.json is damaged", async () => {
  SPOIL.empty(fileOf('alexa', 'release.json'));
  expect((await run('prerender')).code).toBe(0);
  expect(liveOf('alexa')).toBe(first.alexa);
});

test('start builds a damaged live release again, and a rollback then skips it', async () => {
  const spoilt = { alexa: publish('alexa'), google: publish('google') };
  SPOIL['cut short'](fileOf('alexa', 'entry'));
  SPOIL['cut short'](fileOf('google', 'release.json'));
  SPOIL.empty(fileOf('catalogue', 'live.json'));
  SPOIL['cut short'](pageFile('home.html'));

  const { stdout, stderr, get } = await start();
  expect(stdout.match(/Building \w+/g)).toEqual(['Building alexa', 'Building google']);
  expect(stderr).toMatch(/entry\.\w+\.js was altered[^]*release\.json is damaged/);
  expect(liveOf('alexa')).not.toBe(spoilt.alexa);
  expect(await get('/alexa/login')).toContain(`data-release="${liveOf('alexa')}"`);
  expect(await get('/home')).toMatch(/<\/html>$/);
  expect((await run('rollback', 'google')).code).toBe(0);
  expect(liveOf('google')).toBe(first.google);

  SPOIL['cut short'](fileOf('catalogue', 'live.json'));
  expect(JSON.parse(await get('/live.json', 1)).live.id).toBe(first.catalogue);
});

test('start falls back where the source is that of a draft or a withdrawn release', async () => {
  const draft = copyRelease(storeOf('alexa'), 'stage');
  await run('rollout', 'alexa', '--percent', '50');
  for (const [part, name] of [
    ['shell', 'release.json'],
    ['catalogue', 'data'],
  ]) {
    publish(part);
    copyRelease(storeOf(part), 'stage');
    SPOIL['cut short'](fileOf(part, name));
  }
  SPOIL.missing(fileOf('alexa', 'release.json', draft));
  SPOIL.empty(join(sitesDir, 'shell/pages.json'));
  writeFileSync(join(cwd, '.porchlight/stack.json'), '');

  const { stdout, get } = await start();
  expect(stdout).not.toContain('Building');
  expect(readPagesRecord(sitesDir)).toMatchObject({ releases: first });
  expect(storeOf('alexa').storedPointer().rollout).toBeUndefined();
  expect(await get('/catalogue')).toContain(`data-release="${first.catalogue}"`);
});

test('a history that is written anew keeps the rollout, shows no draft and loses no file', async () => {
  const store = storeOf('alexa');
  const [live, draft, next] = ['publish', 'stage', 'stage'].map((action) =>
    copyRelease(store, action as 'stage'),
  );
  await run('rollout', 'alexa', next, '--percent', '30');
  SPOIL['cut short'](fileOf('alexa', 'history.json'));
  const cut = readFileSync(fileOf('alexa', 'history.json'), 'utf8');

  expect(JSON.parse((await run('releases', '--json')).stdout).alexa).toMatchObject({
    live,
    previous: first.alexa,
    rollout: { release: next, percent: 30 },
    withdrawn: [draft],
  });
  const copy = readdirSync(store.folder).find((name) => name.includes('damaged'));
  expect(readFileSync(join(store.folder, copy), 'utf8')).toBe(cut);
  expect((await run('promote', 'alexa', draft, '--restore')).code).toBe(0);
});

test('a part that has lost both its records is named, and stops no other', async () => {
  for (const name of ['history.json', 'live.json']) SPOIL.empty(fileOf('alexa', name, ''));
  const { code, stdout, stderr } = await run('releases');
  expect([code, stdout]).toEqual([1, expect.stringContaining(`google: ${first.google} is live`)]);
  expect(stderr).toMatch(/alexa is left out.*Restore it from a backup, or delete/);

  const { get } = await start();
  expect(await get('/google-assistant/login')).toContain('name="password"');
});
