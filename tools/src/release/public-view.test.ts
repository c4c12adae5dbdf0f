import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '@porchlight/shared/files';
import { copyRelease, letOpenTabsLapse } from '../../testing/copied-release';
import { startSite, type TestSite } from '../../testing/site';
import { STOCK_PARTS } from '../../testing/workspaces';
import { PartStore } from './part-store';

let site: TestSite;
beforeAll(async () => void (site = await startSite()), 300_000);
afterAll(() => site.stop());

const storeOf = (part: string) => new PartStore(join(site.dataDir, 'sites'), part);
const get = (part: string, path: string) => fetch(`${site.environment.origins[part]}/${path}`);
const run = (...args: string[]) => site.run(args);
const standing = async (part: string) => JSON.parse((await run('releases', '--json')).stdout)[part];

/** Asks for each stored file that holds this text, and gives those whose answer holds it too. */
async function exposing(part: string, text: string) {
  const { folder } = storeOf(part);
  const stored = listFiles(folder).filter((path) =>
    (path + readFileSync(join(folder, path), 'latin1')).includes(text),
  );
  expect(stored.length).toBeGreaterThan(0);
  const found = [];
  for (const path of stored) {
    for (const spelling of [path, encodeURIComponent(path), `releases/..%2F${path}`]) {
      const reply = await get(part, spelling);
      const body = await reply.text();
      if (reply.ok && (spelling + body).includes(text)) found.push(path);
    }
  }
  return [...new Set(found)];
}

test.each(STOCK_PARTS)('only `releases` says who released %s', async (part) => {
  const id = copyRelease(storeOf(part), 'publish', 'the-releaser');
  expect(await exposing(part, 'the-releaser')).toEqual([]);
  const { events } = await (await get(part, 'history.json')).json();
  expect(events.at(-1)).toEqual({ action: 'publish', release: id, at: expect.any(String) });
  expect((await run('releases')).stdout).toMatch(new RegExp(`${id}.*the-releaser`));
});

test('nothing leads to a staged release but its id, until it is rolled out', async () => {
  const id = /preview=alexa:(\S+)/.exec((await run('release', 'alexa', '--stage')).stdout)[1];
  expect(id).toMatch(/-[\da-f]{16}$/);
  // As an earlier version's command writes it.
  const file = join(storeOf('alexa').folder, 'live.json');
  const pointer = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...pointer, staged: [{ id }] }));

  expect((await exposing('alexa', id)).filter((path) => !path.includes(id))).toEqual([]);
  expect((await (await get('alexa', `previews/${id}.json`)).json()).id).toBe(id);
  expect((await get('alexa', `previews/${pointer.live.id}.json`)).status).toBe(404);

  await run('rollout', 'alexa', '--percent', '5');
  expect(await exposing('alexa', id)).toEqual(
    expect.arrayContaining(['history.json', 'live.json']),
  );
  await run('rollback', 'alexa');
  expect((await get('alexa', `previews/${id}.json`)).status).toBe(404);
}, 120_000);

test('a draft that is withdrawn stays secret', async () => {
  const id = copyRelease(storeOf('google'), 'stage');
  await run('withdraw', 'google', id, '--now');
  expect(await exposing('google', id)).toEqual([]);
});

test.each(['alexa', 'shell'])(
  'a withdrawn release of %s is served to open tabs, and then goes with no command',
  async (part) => {
    const id = copyRelease(storeOf(part), 'publish');
    expect(await (await get('shell', 'alexa/login')).text()).toContain(id);
    await run('rollback', part);
    expect((await exposing('shell', id)).filter((path) => path.startsWith('pages'))).toEqual([]);
    expect(await exposing(part, id)).toContain(`releases/${id}/release.json`);
    letOpenTabsLapse(storeOf(part));
    expect(await exposing(part, id)).toEqual(['history.json']);
  },
  120_000,
);

test('--now takes a manual away at once, also after the rollback, and --restore brings it back', async () => {
  const store = storeOf('catalogue');
  const id = copyRelease(store, 'publish');
  const manual = Object.keys(store.open(id).manifest.files).find((path) => path.endsWith('.pdf'));
  const status = async () => (await get('catalogue', `releases/${id}/${manual}`)).status;
  await run('rollback', 'catalogue');
  expect(await status()).toBe(200);
  await run('withdraw', 'catalogue', id, '--now');
  expect(await status()).toBe(404);
  await run('promote', 'catalogue', id, '--restore');
  expect([await status(), (await standing('catalogue')).live]).toEqual([200, id]);
  await run('rollback', 'catalogue', '--now');
  expect(await status()).toBe(404);
}, 120_000);

test('with a damaged history, the live release is still served, and no draft is', async () => {
  const store = storeOf('google');
  const [live, draft] = [store.live().manifest.id, copyRelease(store, 'stage')];
  const file = join(store.folder, 'history.json');
  const whole = readFileSync(file);
  truncateSync(file, whole.length - 5);
  const paths = [`releases/${live}/release.json`, `releases/${draft}/release.json`, 'history.json'];
  const replies = await Promise.all(paths.map((path) => get('google', path)));
  writeFileSync(file, whole);
  expect(replies.map(({ status }) => status)).toEqual([200, 404, 404]);
});
