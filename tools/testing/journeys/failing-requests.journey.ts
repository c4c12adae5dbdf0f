// Not in Cypress, which waits for a page's last script, and so cannot act while one hangs.
import { linkAddress, PANEL, siteWithVisitors } from './visitor';

const world = siteWithVisitors();
const login = () => linkAddress(world.site, 'alexa');

test('a script that is only slow takes its own message away', async () => {
  const visitor = await world.arrive();
  const release = await visitor.holdScript();
  await visitor.open(PANEL);
  await visitor.page.getByRole('alert').waitFor();
  await release();
  expect(await visitor.page.getByRole('alert').count()).toBe(0);
});

test("a remote's entry that comes after the time limit takes its own message away", async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  const held = [];
  await page.route(/\/entry[.]/, (route) => void held.push(route));
  await visitor.open(PANEL);
  await visitor.button('Try again').waitFor();
  // The page gives up a moment before Federation's plugin does.
  await page.waitForTimeout(2000);
  await Promise.all(held.map((route) => route.continue()));
  await visitor.ready();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('after all of a remote hung, the first "Try again" works', async () => {
  const visitor = await world.arrive();
  await visitor.break('alexa', '', 'hang');
  await visitor.open(await login());
  await visitor.button('Try again').waitFor();
  await visitor.mend();
  await visitor.button('Try again').click();
  await visitor.page.locator('[data-ready]').waitFor({ timeout: 9000 });
});

// Cypress's own server refuses this address.
test('an address that cannot be decoded is no blank page', async () => {
  const visitor = await world.arrive();
  await visitor.visit('/product/%E0%A/info');
  expect(await visitor.page.textContent('h1')).toBe('Model not found');
});
