import { LinkClient } from '@porchlight/local/testing';
import { editableCopy } from '../editable-copy';
import {
  EMAIL,
  eventually,
  linkAddress,
  PASSWORD,
  siteWithVisitors,
  type Visitor,
} from './visitor';

const world = siteWithVisitors();
const run = (...args: string[]) => world.site.run(args);
const standing = async () => JSON.parse((await run('releases', '--json')).stdout).alexa;
const idIn = ({ stdout }: { stdout: string }) => /alexa (\S+) is staged/.exec(stdout)[1];
const DEAD_BUTTON = {
  file: 'shared/src/page/link-kit/authorise/ConsentForm.tsx',
  from: '    authorise();',
  to: '    void authorise;',
};
let good: string;

beforeAll(async () => void (good = idIn(await run('release', 'alexa', '--stage'))), 300_000);

async function arriveWithLot(release: string, lot: number) {
  const visitor = await world.arrive();
  await visitor.context.addInitScript(
    (lots) => localStorage.setItem('rollout.lots.v1', lots),
    JSON.stringify([[release, lot]]),
  );
  return visitor;
}

/** The release whose code the open page has run. */
function releaseOf({ page }: Visitor) {
  const entry = page.locator(
    `script[src^="${world.site.environment.origins.alexa}"][src*="/entry."]`,
  );
  return entry.getAttribute('src').then((src) => src.split('/')[4]);
}

test('a preview shows the login form and links, and says so once it is withdrawn', async () => {
  const id = idIn(await run('release', 'alexa', '--stage'));
  const visitor = await world.arrive();
  await visitor.visit(`/alexa/login?preview=alexa:${id}`);
  await visitor.signIn();
  await visitor.page.check('[value=home]');
  await visitor.button('Authorize').click();
  await visitor.page.locator('[data-status=linked]').waitFor();

  await run('withdraw', 'alexa', id);
  await visitor.visit(`/alexa/login?preview=alexa:${id}`);
  await visitor.page.getByText('was withdrawn').waitFor();
});

test("a failure's reference finds its log line, and health counts each step once", async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit(await linkAddress(world.site, 'google'));
  await visitor.reload();
  await visitor.fillLogin('nobody@example.com');
  await visitor.button('LOGIN').click();
  const reference = (await page.getByText(/^Reference: /).textContent()).split(' ')[1];
  await eventually(
    async () =>
      world.site
        .output()
        .split('\n')
        .filter((line) => line.includes(reference)),
    [expect.stringContaining('bad-credentials')],
  );
  await visitor.signIn();
  await page.check('[value=home]');
  await visitor.button('Authorize').click();
  await page.locator('[data-status=linked]').waitFor();

  const counted = {
    opened: 1,
    signedIn: 1,
    consented: 1,
    linked: 1,
    loadFailures: 0,
    refusals: { 'bad-credentials': 1 },
  };
  await eventually(
    async () => JSON.parse((await run('health', '--json')).stdout).google,
    [{ release: expect.any(String), ...counted }],
    5,
  );
  expect((await run('health')).stdout).toMatch(
    /google\n.*Opened.*\n.* 1 +1 +1 +1 +100% +0 +bad-credentials 1/,
  );
  await page.goto(`${world.site.environment.simulatorUrl}/health`);
  expect(await page.locator('[data-step=linked]').last().textContent()).toBe('1');
  expect(await visitor.context.cookies()).toEqual([]);
});

test('a visitor keeps their release through a link and a raise, and all of it is preloaded', async () => {
  const { live } = await standing();
  await run('rollout', 'alexa', good, '--percent', '20');
  const [inside, outside] = [await arriveWithLot(good, 19), await arriveWithLot(good, 20)];
  const asked: string[] = [];
  inside.page.on('request', (request) => asked.push(request.url()));
  const release = await inside.holdScript();
  await inside.open(await linkAddress(world.site, 'alexa'));
  await inside.fillLogin();
  const early = await inside.page.$$eval('link[rel=preload]', (links) =>
    links.map((link) => link.getAttribute('href')),
  );
  await release();
  expect(await inside.page.inputValue('[name=password]')).toBe(PASSWORD);
  const fromAlexa = asked.filter(
    (url) => url.startsWith(world.site.environment.origins.alexa) && !url.includes('/authorise.'),
  );
  expect(fromAlexa.filter((url) => !early.includes(url) || url.includes(live))).toEqual([]);
  expect(fromAlexa).toEqual([...new Set(fromAlexa)]);
  await outside.visit(await linkAddress(world.site, 'alexa'));
  expect([await releaseOf(inside), await releaseOf(outside)]).toEqual([good, live]);

  await run('rollout', 'alexa', '--percent', '60');
  await outside.button('Sign in using Google').click();
  await outside.page.locator('.js-reuse-account', { hasText: EMAIL }).click();
  await outside.page.locator('[value=home]').waitFor();
  await Promise.all([outside.reload(), inside.reload()]);
  expect([await releaseOf(inside), await releaseOf(outside)]).toEqual([good, live]);
  await outside.visit(await linkAddress(world.site, 'alexa'));
  expect(await releaseOf(outside)).toBe(good);
});

test('the guard waits for visitors, is resumed, and takes a good release to everyone', async () => {
  const { live } = await standing();
  await run('rollout', 'alexa', good, '--percent', '10');
  const client = new LinkClient(world.site.environment.origins.shell);
  const shownAt = (release: string, percent: number) => ({
    release,
    trial: `${live}_${good}_${percent}`,
  });
  for (let count = 0; count < 50; count += 1)
    await client.call('reportOpened', { assistant: 'alexa', shown: shownAt(live, 10) });
  const impatient = await run('rollout', 'alexa', '--guarded', '--wait', '0.05');
  expect([impatient.code, impatient.stderr]).toEqual([
    1,
    expect.stringMatching(/Too few visitors.*\nNothing is promoted/),
  ]);

  const guard = world.site.launch(['rollout', 'alexa', '--guarded']);
  for (let count = 0; ; count += 1) {
    const { rollout } = await (
      await fetch(`${world.site.environment.origins.alexa}/live.json`)
    ).json();
    if (!rollout) break;
    await client.link({
      shown: shownAt((count * 37) % 100 < rollout.percent ? good : live, rollout.percent),
    });
  }
  expect(await guard.finished).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/25% of visitors[^]*50% of visitors[^]*is live/),
  });
  expect((await standing()).live).toBe(good);
});

test('a release whose Authorize does nothing passes the check, and the guard withdraws it', async () => {
  const copy = editableCopy();
  copy.edit(DEAD_BUTTON);
  const bad = idIn(
    await world.site.run(['release', 'alexa', '--stage'], copy.root).finally(copy.remove),
  );
  const guard = world.site.launch(['rollout', 'alexa', '--guarded', '--percent', '25']);
  await guard.prints('Too few');

  const { live } = await standing();
  const client = new LinkClient(world.site.environment.origins.shell);
  let count = 0;
  const visit = async () => {
    while (!guard.printed.stderr && count < 100) {
      const lot = ((count += 1) * 25) % 100;
      // Browsers are slow, so after the first few, only the new release's visitors have one.
      if (count > 4 && lot >= 25) {
        await client.link({ shown: { release: live, trial: `${live}_${bad}_25` } });
        continue;
      }
      const visitor = await arriveWithLot(bad, lot);
      await visitor.visit(await linkAddress(world.site, 'alexa'));
      await visitor.signIn();
      await visitor.page.check('[value=home]');
      await visitor.button('Authorize').click();
      if ((await releaseOf(visitor)) !== bad)
        await visitor.page.locator('[data-status=linked]').waitFor();
      await visitor.context.close();
    }
  };
  await Promise.all([visit(), visit()]);
  expect(await guard.stop()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${bad} was withdrawn: it links clearly fewer`),
  });
  expect(await standing()).toMatchObject({
    rollout: null,
    withdrawn: expect.arrayContaining([bad]),
  });
}, 300_000);

test('a rollback does not wait for the guard, which refuses a part that has no funnel', async () => {
  const { live } = await standing();
  await run('release', 'alexa', '--stage');
  const guard = world.site.launch(['rollout', 'alexa', '--guarded']);
  await guard.prints('Too few');
  expect((await run('rollback', 'alexa')).stdout).toContain(`${live} is live`);
  expect(await guard.finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ended by another command'),
  });
  expect((await run('rollout', 'catalogue', '--guarded')).stderr).toContain('has no funnel');
});
