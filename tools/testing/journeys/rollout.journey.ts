// Not in Cypress, which has one browser profile: these need several visitors at once.
import { LinkClient } from '@porchlight/local/testing';
import { editableCopy } from '../editable-copy';
import { EMAIL, linkAddress, PASSWORD, siteWithVisitors, type Visitor } from './visitor';

const world = siteWithVisitors();
const run = (...args: string[]) => world.site.run(args);
const standing = async () => JSON.parse((await run('releases', '--json')).stdout).alexa;
const idIn = ({ stdout }: { stdout: string }) => /alexa (\S+) is staged/.exec(stdout)[1];
const DEAD_BUTTON = {
  file: 'shared/src/page/link-kit/authorise/ConsentForm.tsx',
  from: '    authorise();',
  to: '    void authorise;',
};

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

test('a visitor keeps their release through a link and a raise, and all of it is preloaded', async () => {
  const good = idIn(await run('release', 'alexa', '--stage'));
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
  await run('rollback', 'alexa');
}, 300_000);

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
