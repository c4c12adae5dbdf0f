import { EMAIL, eventually, isInView, linkAddress, PHONE, siteWithVisitors } from './visitor';

const ODD_NAME = 'Up\u2028stairs 100% / <b>\u202e';
const world = siteWithVisitors({
  config: { marketingSiteUrl: 'https://www.example.com/' },
  accounts: {
    users: [{ uid: 'odd', email: 'odd@example.com', password: 'porchlight-demo' }],
    locations: { up: { name: ODD_NAME, userDetails: { odd: { role: 1 } } } },
  },
});
const login = () => linkAddress(world.site, 'alexa');

test('a location is shown with any character in its name, also after a reload', async () => {
  const visitor = await world.arrive();
  await visitor.visit(await login());
  await visitor.signIn('odd@example.com');
  await visitor.reload();
  expect(await visitor.page.textContent('label bdi')).toBe(ODD_NAME);
});

test.each([
  ['/alexa/success/a%E2%80%A8/b%0A/c', 'We cannot link from this page'],
  ['/product/a%0Ab/info', 'Model not found'],
  ['/product/%E0%A/info', 'Model not found'],
  ['/product/ICR4S', '4-Switch Retrofit Module (ICR4S)'],
])('%s is no blank page', async (path, heading) => {
  const visitor = await world.arrive();
  await visitor.visit(path);
  expect(await visitor.page.textContent('h1')).toBe(heading);
});

test.each(['Authorize', 'Cancel'])(
  'after %s, Back and Forward find the request used',
  async (answer) => {
    const visitor = await world.arrive();
    const { page } = visitor;
    const address = await login();
    await visitor.visit(address);
    await visitor.signIn();
    const authorise = page.url();
    await page.check('[value=home]');
    await visitor.button(answer).click();
    await page.locator('[data-status]').waitFor();
    await visitor.back();
    await page.getByText('This request was used. Start again in the Alexa app.').waitFor();
    await visitor.visit(authorise);
    await page.getByText('This request was used').waitFor();
    await visitor.visit(await login());
    await page.locator('[name=password]').waitFor();
  },
);

test('Back on "Reset your password" returns to the sign-in, with the email', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit(await login());
  await visitor.button('Forgot password?').click();
  await page.getByRole('heading', { name: 'Reset your password' }).waitFor();
  await page.fill('[name=email]', EMAIL);
  await visitor.back();
  await page.locator('[name=password]').waitFor();
  expect(await page.inputValue('[name=email]')).toBe(EMAIL);
  await visitor.button('Cancel').click();
  await page.locator('[data-status=cancelled]').waitFor();
});

test('a link to the page that is open goes to its top, or its anchor', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  const choose = async (name: string) => {
    await visitor.tap(page.getByText('Menu', { exact: true }));
    await page.locator('header a:visible', { hasText: name }).click();
  };
  await visitor.visit('/catalogue');
  await choose('Curtains');
  await eventually(() => isInView(page.locator('#curtains h2')), true);
  await page.evaluate(() => scrollTo(0, 900));
  await choose('Curtains');
  await eventually(() => isInView(page.locator('#curtains h2')), true);
  await choose('All products');
  await eventually(visitor.scrollY, 0);
  await page.evaluate(() => scrollTo(0, 900));
  await choose('All products');
  await eventually(visitor.scrollY, 0);
});

test('an address with needs in it opens at the finder', async () => {
  const visitor = await world.arrive(PHONE);
  await visitor.visit('/catalogue?modules=6&switches=4&fans=1');
  await eventually(() => isInView(visitor.page.getByText('Find your panel')), true);

  await visitor.page.evaluate(() => scrollTo(0, 0));
  await visitor.page.fill('[name=q]', 'ic');
  await visitor.button('Clear search').waitFor();
  await visitor.page.fill('[name=q]', '');
  await visitor.page.getByText('Find your panel').waitFor();
  expect(await isInView(visitor.page.locator('[name=q]'))).toBe(true);
});

test('a comparison names a model that is gone', async () => {
  const visitor = await world.arrive();
  await visitor.visit('/catalogue/compare?models=ICR4S,OLD-1');
  await visitor.page.getByText('no longer has it: OLD-1.').waitFor();
});

describe('with a marketing site', () => {
  test('"How do I link Alexa?" gives the answer', async () => {
    const visitor = await world.arrive(PHONE);
    await visitor.visit('/mobile');
    await visitor.page.getByRole('link', { name: 'How do I link Alexa?' }).click();
    await eventually(
      () => isInView(visitor.page.locator('#how-do-i-link-alexa[open] summary')),
      true,
    );
  });

  test('Back from it returns to the same place', async () => {
    const visitor = await world.arrive(PHONE);
    const { page } = visitor;
    await page.route('https://www.example.com/', (route) =>
      route.fulfill({ contentType: 'text/html', body: 'Marketing' }),
    );
    await visitor.visit('/mobile');
    const about = page.locator('footer').getByText('About us');
    await about.click();
    await page.getByText('Marketing').waitFor();
    await visitor.back();
    await eventually(() => isInView(about), true);
  });
});
