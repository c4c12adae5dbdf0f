// Not in Cypress, which waits for a page's last script, and goes offline with the page that it drives.
import { eventually, isInView, linkAddress, PANEL, PHONE, siteWithVisitors } from './visitor';

const world = siteWithVisitors();
const login = (locale = '') => linkAddress(world.site, 'alexa', locale);

test('a "Try again" that fails too leaves the form, and the recovery leaves the focus', async () => {
  const visitor = await world.arrive();
  const { page, context } = visitor;
  await visitor.break('alexa', '');
  await visitor.open(await login());
  await visitor.button('Try again').waitFor();
  await visitor.fillLogin();
  await context.setOffline(true);
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/login')),
    visitor.button('Try again').click(),
  ]);
  await page.locator('.load-notice [aria-disabled=false]').waitFor();
  await page.focus('[name=password]');
  await visitor.mend();
  await context.setOffline(false);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await visitor.ready();
  await page.keyboard.press('Enter');
  await visitor.button('Authorize').waitFor();
});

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

test('the authorise screen is there before it is needed, and fails in its own language', async () => {
  const visitor = await world.arrive();
  const { page, context } = visitor;
  const fetched = page.waitForResponse(/authorise\.\w+\.js/);
  await visitor.visit(await login('hi-IN'));
  await (await fetched).finished();
  await page.locator('[lang=hi]').waitFor();
  await page.route('**/api/thirdPartyLogin', async (route) => {
    const response = await route.fetch();
    await context.setOffline(true);
    await route.fulfill({ response });
  });
  await visitor.fillLogin();
  await page.click('[type=submit]');
  await page.check('[value=home]');
  await page.click('[type=submit]');
  expect(await page.getByRole('alert').textContent()).toMatch('अनुरोध पूरा नहीं हुआ');
});

test('offline, Cancel gives a message and a retry', async () => {
  const visitor = await world.arrive(PHONE);
  await visitor.visit(await login());
  await visitor.context.setOffline(true);
  await visitor.button('Cancel').click();
  await eventually(() => isInView(visitor.page.getByText('You are offline')), true);
  await visitor.context.setOffline(false);
  await visitor.button('Try again').click();
  await visitor.page.locator('[data-status=cancelled]').waitFor();
});

test('offline, the success screen waits with a message, and goes on by itself', async () => {
  const visitor = await world.arrive(PHONE);
  const { page, context } = visitor;
  await visitor.visit(await login());
  await visitor.signIn();
  await page.route('**/api/update*', async (route) => {
    const response = await route.fetch();
    await context.setOffline(true);
    await route.fulfill({ response });
  });
  await page.check('[value=home]');
  await visitor.button('Authorize').click();
  await page.getByText('You are offline').waitFor();
  await visitor.button('Try again').waitFor();
  await context.setOffline(false);
  await page.locator('[data-status=linked]').waitFor();
});

// Cypress's own server refuses this address.
test('an address that cannot be decoded is no blank page', async () => {
  const visitor = await world.arrive();
  await visitor.visit('/product/%E0%A/info');
  expect(await visitor.page.textContent('h1')).toBe('Model not found');
});
