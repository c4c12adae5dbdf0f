import { join } from 'node:path';
import { PartStore } from '../../src/release/part-store';
import { copyRelease, letOpenTabsLapse } from '../copied-release';
import { linkAddress, PANEL, siteWithVisitors, type Visitor } from './visitor';

const world = siteWithVisitors();
const storeOf = (part: string) => new PartStore(join(world.site.dataDir, 'sites'), part);

/** As a link in the page would, but to an address that nothing has fetched ahead. */
const goWithin = ({ page }: Visitor, path: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

test('a tab that is open on a release finishes its link after a rollback', async () => {
  const id = copyRelease(storeOf('alexa'), 'publish');
  const visitor = await world.arrive();
  await visitor.visit(await linkAddress(world.site, 'alexa'));
  await world.site.run(['rollback', 'alexa']);
  await visitor.signIn();
  await visitor.page.locator(`[data-release="${id}"] [value=home]`).check();
  await visitor.button('Authorize').click();
  await visitor.page.locator('[data-status=linked]').waitFor();
});

test("a tab that outlives a catalogue's files is not told that a model is unknown", async () => {
  const good = storeOf('catalogue').live().manifest.id;
  copyRelease(storeOf('catalogue'), 'publish');
  const visitor = await world.arrive();
  await visitor.visit(PANEL);
  await world.site.run(['rollback', 'catalogue']);
  letOpenTabsLapse(storeOf('catalogue'));

  await goWithin(visitor, '/product/ICR4S/info');
  await visitor.button('Try again').click();
  await visitor.button('Try again').waitFor({ state: 'detached' });
  expect(await visitor.page.locator(`[data-release="${good}"]`).innerText()).toContain('ICR4S');
});

test("a tab that outlives the shell's files opens its next page in the live shell", async () => {
  const good = storeOf('shell').live().manifest.id;
  copyRelease(storeOf('shell'), 'publish');
  const visitor = await world.arrive();
  await visitor.visit('/home');
  await world.site.run(['rollback', 'shell', '--now']);

  await Promise.all([visitor.page.waitForEvent('load'), goWithin(visitor, '/faq')]);
  await visitor.ready();
  expect(JSON.parse(await visitor.page.textContent('#boot'))).toMatchObject({
    shellRelease: good,
    snapshot: { pathname: '/faq' },
  });
});

test('a staged release is shown at its preview address, and no other visitor is told of it', async () => {
  const id = copyRelease(storeOf('catalogue'), 'stage');
  const visitor = await world.arrive();
  const replies: Promise<string>[] = [];
  visitor.page.on('requestfinished', (request) =>
    replies.push(request.response().then((reply) => reply.text())),
  );
  await visitor.visit(PANEL);
  const received = (await Promise.all(replies)).join();
  expect(received).toContain('"previous":');
  expect(received).not.toContain(id);

  const editor = await world.arrive();
  await editor.visit(`${PANEL}?preview=catalogue:${id}`);
  await editor.page.locator(`[data-release="${id}"]`).waitFor();
});
