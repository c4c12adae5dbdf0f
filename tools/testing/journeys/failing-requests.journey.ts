import {
  EMAIL,
  eventually,
  isInView,
  linkAddress,
  MAIN_SCRIPT,
  PANEL,
  PASSWORD,
  PHONE,
  siteWithVisitors,
} from './visitor';

const world = siteWithVisitors();
const login = (locale = '') => linkAddress(world.site, 'alexa', locale);

test("without the shell's script, a login says so in its language, and keeps what was typed", async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.break('shell', MAIN_SCRIPT);
  await visitor.open(await login('de-DE'));
  await visitor.fillLogin();
  expect(await page.getByRole('alert').textContent()).toMatch('nicht geladen');
  expect(await isInView(page.getByRole('alert'))).toBe(true);
  await visitor.mend();
  await visitor.button('Erneut versuchen').click();
  await visitor.ready();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect([await page.inputValue('[name=email]'), await page.inputValue('[name=password]')]).toEqual(
    [EMAIL, PASSWORD],
  );
});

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

test("a second press on LOGIN asks again for Firebase's script, and signs in once", async () => {
  const visitor = await world.arrive();
  await visitor.break('shell', 'firebase-functions', 'hang', 1);
  await visitor.visit(await login());
  await visitor.fillLogin();
  await visitor.button('LOGIN').click();
  await visitor.page.getByText('Request failed').waitFor();
  await visitor.button('LOGIN').click();
  await visitor.button('Authorize').waitFor();
  expect((await visitor.requests()).filter(({ url }) => url.includes('Login'))).toHaveLength(1);
});

test.each([
  ['catalogue', 'down', () => PANEL],
  ['alexa', 'down', login],
  ['alexa', 'hang', login],
])('after all of %s was %s, the first "Try again" works', async (part, fault, address) => {
  const visitor = await world.arrive();
  await visitor.break(part, '', fault);
  await visitor.open(await address());
  await visitor.button('Try again').waitFor();
  await visitor.mend();
  await visitor.button('Try again').click();
  await visitor.page.locator('[data-ready]').waitFor({ timeout: 9000 });
});

test.each(['/entry[.]', 'data/list.json'])('a bad copy of %s leaves the cache', async (file) => {
  const first = await world.arrive();
  const openList = async (visitor) => {
    await visitor.visit('/faq');
    await visitor.tap(visitor.page.locator('footer a[href="/product#sensors"]'));
  };
  await first.break('catalogue', file, 'cut');
  await openList(first);
  await first.button('Try again').waitFor();
  await first.mend();

  const repeats = async () =>
    (await first.requests()).filter(({ url }) => url.includes('attempt=')).length;
  const second = await first.again();
  await openList(second);
  await second.page.locator('[data-part=catalogue][data-ready]').waitFor();
  await second.page.waitForLoadState('networkidle');
  const before = await repeats();
  const third = await first.again();
  await openList(third);
  await third.page.locator('[data-part=catalogue][data-ready]').waitFor();
  expect(await repeats()).toBe(before);
});

test('a picture that fails once is shown', async () => {
  const visitor = await world.arrive();
  await visitor.break('catalogue', '[.]svg', 'cut', 1);
  await visitor.visit('/catalogue');
  const shown = () =>
    visitor.page.$$eval('[aria-label=Categories] img', (all) =>
      all.map((each) => each.naturalWidth > 0),
    );
  await eventually(shown, Array(6).fill(true));
});

test('with the catalogue down, the message is in view at an anchor', async () => {
  const visitor = await world.arrive(PHONE);
  await visitor.break('catalogue', '');
  await visitor.visit('/faq');
  await visitor.page.getByText('Menu', { exact: true }).click();
  await visitor.page.locator('header a:visible', { hasText: 'Sensors' }).click();
  await eventually(() => isInView(visitor.button('Try again')), true);
  expect(await visitor.scrollY()).toBeGreaterThan(3000);
});

test('with the catalogue down, a download gives a message, and one press then gets it', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.visit('/SmartIoTDevices/manual');
  await visitor.break('catalogue', '');
  await page.getByRole('link', { name: 'Manual for ICFS' }).click();
  await eventually(() => isInView(page.getByText('did not download')), true);
  await visitor.mend();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    visitor.button('Try again').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/ICFS.*\.pdf$/i);
  expect([await page.getByRole('alert').count(), await page.textContent('h1')]).toEqual([
    0,
    'User manuals',
  ]);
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

test.each(['down', 'missing'])('a language that was %s comes by itself', async (fault) => {
  const visitor = await world.arrive();
  await visitor.break('alexa', 'de[.]json', fault, 2);
  await visitor.visit(await login('de-DE'));
  await visitor.page.getByLabel('Passwort', { exact: true }).waitFor();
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

test('a contact message whose reply was lost is stored once', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.break('shell', 'sendContactMessage', 'cut', 1);
  await visitor.visit('/contact-us');
  for (const [name, value] of Object.entries({
    name: 'Fay',
    email: 'fay@example.com',
    message: 'It hums',
  })) {
    await page.fill(`[name=${name}]`, value);
  }
  await visitor.button('Send message').click();
  await page.getByRole('alert').waitFor();
  await visitor.button('Send message').click();
  await page.getByText('submit successfully').waitFor();
  expect((await world.site.run(['messages'])).stdout.match(/It hums/g)).toHaveLength(1);
});
