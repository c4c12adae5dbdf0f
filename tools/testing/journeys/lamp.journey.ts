import { eventually, isInView, PHONE, siteWithVisitors } from './visitor';

const world = siteWithVisitors();

test('a newcomer links Alexa, dims a lamp, reads the message, and unlinks for real', async () => {
  const visitor = await world.arrive(PHONE);
  const { page, button } = visitor;
  await page.goto(world.site.environment.simulatorUrl);
  await button('Link Alexa').click();
  await visitor.ready();
  await visitor.signIn();
  await page.check('[value=home]');
  await button('Authorize').click();
  await button('Turn on the bedroom light').click();
  await page.getByText('On, 100%').waitFor();
  await button('Set it to 20%').click();
  await eventually(() => isInView(page.getByText('On, 20%')), true);
  expect(await page.getByText('Porch light', { exact: true }).count()).toBe(0);

  await page.getByText('Read the messages').last().click();
  await page.locator('pre:visible', { hasText: '"SetBrightness"' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button('Unlink').click();
  await page.getByRole('link', { name: "the maker's app" }).click();
  await page.locator('[data-app-empty]').waitFor();
  await page.getByText('Enable the Alexa skill').click();
  await page.getByLabel('Cabin').check();
  await button('Agree and link').click();
  await page.getByText('Porch light', { exact: true }).waitFor();
});
