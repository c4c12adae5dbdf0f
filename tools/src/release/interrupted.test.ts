import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LinkClient } from '@porchlight/local/testing';
import { copyRelease } from '../../testing/copied-release';
import { startSite, type TestSite } from '../../testing/site';
import { packageRoot } from '../workspace/package-root';
import { PartStore } from './part-store';

let site: TestSite;
beforeAll(async () => void (site = await startSite()), 300_000);
afterAll(() => site.stop());

const storeOf = (part: string) => new PartStore(join(site.dataDir, 'sites'), part);
const at = (write: string) => ({
  env: {
    AT_WRITE: write,
    NODE_OPTIONS: `--require ${join(packageRoot, 'tools/testing/at-write.js')}`,
  },
});
const get = (path: string) => fetch(site.environment.origins.shell + path);

async function addCopy(part: string, action: 'stage' | 'publish') {
  const id = copyRelease(storeOf(part), action);
  await get('/alexa/login');
  return id;
}

async function served() {
  const pointer = await (await fetch(`${site.environment.origins.alexa}/live.json`)).json();
  const boot = JSON.parse(
    /id="boot"[^>]*>(.*?)<\/script>/.exec(await (await get('/alexa/login')).text())[1],
  );
  expect([boot.snapshot.release, boot.rollout?.percent]).toEqual([
    pointer.live.id,
    pointer.rollout?.percent,
  ]);
  return { shell: boot.shellRelease, alexa: pointer.live.id, percent: pointer.rollout?.percent };
}

async function reported() {
  const { shell, alexa } = JSON.parse((await site.run(['releases', '--json'])).stdout);
  return { shell: shell.live, alexa: alexa.live, percent: alexa.rollout?.percent };
}

describe.each([
  ['release alexa', undefined],
  ['promote alexa', 'stage'],
  ['rollout alexa --percent 30', 'stage'],
  ['rollback alexa', 'publish'],
  ['rollback shell', 'publish'],
])('%s', (command, action) => {
  const args = command.split(' ');
  test.each([1, 2, 3])(
    'killed at write %i leaves one whole state, which releases reports',
    async (write) => {
      if (action) await addCopy(args[1], action as 'stage');
      const before = await served();
      expect((await site.launch(args, at(`kill ${write}`)).finished).stdout).toContain('Stopped');

      const after = await served();
      expect(await reported()).toEqual(after);
      expect(JSON.stringify(after) === JSON.stringify(before)).toBe(write === 1);
      if (after.percent) await site.run(['rollback', 'alexa']);
    },
  );
});

test('a rollback that was cut off is finished by the next, which takes back nothing more', async () => {
  const good = await addCopy('alexa', 'publish');
  await addCopy('alexa', 'publish');
  await site.launch(['rollback', 'alexa'], at('kill 2')).finished;
  await Promise.all([served(), reported()]);
  expect((await site.run(['rollback', 'alexa'])).stdout).toContain('is now finished');
  expect((await served()).alexa).toBe(good);
});

test('a full disk changes nothing, or the command says what it changed', async () => {
  const id = await addCopy('alexa', 'stage');
  const promote = async (write: number) =>
    (await site.launch(['promote', 'alexa'], at(`full ${write}`)).finished).stderr;
  expect(await promote(1)).toMatch(/ENOSPC.*\nNothing has changed/);
  expect((await served()).alexa).not.toBe(id);
  expect(await promote(3)).toMatch(new RegExp(`ENOSPC.*\\n.*alexa ${id} is live`));
  expect((await served()).alexa).toBe(id);
});

test('a command that stands still keeps its lock, and the next one waits', async () => {
  const first = site.launch(['prerender'], at('pause 1'));
  await first.prints('Stopped');
  const second = site.launch(['prerender']);
  await second.prints(`Waiting for process ${first.pid}`);
  expect((await get('/home')).status).toBe(200);
  process.kill(first.pid, 'SIGCONT');
  expect([(await first.finished).code, (await second.finished).code]).toEqual([0, 0]);
});

test('an abandoned draft is not promoted, and any release can be withdrawn', async () => {
  const unfixed = (await served()).alexa;
  const [draft, fix] = [await addCopy('alexa', 'stage'), await addCopy('alexa', 'stage')];
  await site.run(['promote', 'alexa']);
  expect((await site.run(['promote', 'alexa'])).stderr).toContain('Nothing newer');

  for (const id of [unfixed, draft]) await site.run(['withdraw', 'alexa', id]);
  const pointer = await (await fetch(`${site.environment.origins.alexa}/live.json`)).text();
  expect([unfixed, draft, fix].map((id) => pointer.includes(`"${id}"`))).toEqual([
    false,
    false,
    true,
  ]);
  expect((await site.run(['rollout', 'alexa', draft, '--percent', '5'])).stderr).toContain(
    'was withdrawn',
  );
});

test('a pages.json that was cut short stops no link, and is made again', async () => {
  const file = join(storeOf('shell').folder, 'pages.json');
  truncateSync(file, 20);
  expect(await new LinkClient(site.environment.origins.shell).link()).toHaveProperty(
    'refresh_token',
  );
  expect((await get('/home')).status).toBe(200);
  truncateSync(file, 20);
  expect((await site.run(['prerender'])).code).toBe(0);
  expect(statSync(file).size).toBeGreaterThan(20);
});

test.each([
  ['stack.json', ['releases'], /is damaged.*writes it anew/],
  [
    'backend/accounts.json',
    ['links', 'list', 'a@example.com'],
    /accounts.json[^]*Restore it from a backup, or delete both/,
  ],
])('%s, cut short, gives a message with the remedy', async (name, args, message) => {
  const file = join(site.dataDir, name);
  await new LinkClient(site.environment.origins.shell).updateUser('demo-guest', {
    displayName: name,
  });
  const whole = readFileSync(file);
  truncateSync(file, 20);
  const { code, stderr } = await site.run(args);
  writeFileSync(file, whole);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});
