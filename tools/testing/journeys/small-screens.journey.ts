import { eventually, focused, isInView, linkAddress, PHONE, siteWithVisitors } from './visitor';

/** A 1280 px window at 200%. */
const ZOOMED = { viewport: { width: 640, height: 360 } };
const FOUR = '/catalogue/compare?models=ICOLS,ICOLS-65,ICT12M-8SW2FN2ST,ICR2S%2BF';
const user = (uid) => ({ uid, email: `${uid}@example.com`, password: 'porchlight-demo' });
const owned = (name) => ({ name, userDetails: { many: { role: 1 } } });
const flats = Array.from({ length: 58 }, (_, index) => [`f${index}`, owned(`Flat ${58 - index}`)]);

const world = siteWithVisitors({
  accounts: {
    users: [user('many')],
    locations: { north: owned('Home'), ...Object.fromEntries(flats), south: owned('Home') },
  },
});

async function authoriseAs(email: string, options = PHONE) {
  const visitor = await world.arrive(options);
  await visitor.visit(await linkAddress(world.site, 'alexa'));
  await visitor.signIn(email);
  return visitor;
}

test.each([PHONE, ZOOMED])('four models fit %j, and their codes stay in view', async (screen) => {
  const visitor = await world.arrive(screen);
  const { page } = visitor;
  await visitor.visit(FOUR);
  await page.locator('tbody tr').nth(12).scrollIntoViewIfNeeded();
  const codes = await page.locator('thead a').all();
  expect(await Promise.all(codes.map(isInView))).toEqual([true, true, true, true]);
  const isCut = (all) => all.some((each) => each.scrollWidth > each.clientWidth + 1);
  expect(await page.$$eval('html, table, th, td', isCut)).toBe(false);
});

test('Remove keeps focus in sight, and a double click removes one model', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.visit(FOUR);
  await visitor.button('Remove ICOLS').dblclick({ delay: 60 });
  expect([await page.locator('thead th').count(), await page.textContent('h1')]).toEqual([
    3,
    'Compare models',
  ]);
  for (const left of [2, 1, 0]) {
    await page.locator('tbody button').last().press('Enter');
    await eventually(() => page.locator('thead th').count(), left);
    expect(await isInView(focused(page))).toBe(true);
  }
});

test.each([PHONE, ZOOMED])(
  'at %j the tray is near, and hides nothing that has focus',
  async (screen) => {
    const visitor = await world.arrive(screen);
    const { page } = visitor;
    await visitor.visit('/catalogue');
    await page.locator('[value=ICR4S]').press('Space');
    await page.keyboard.press('Tab');
    expect(await focused(page).getAttribute('href')).toBe('/catalogue/compare?models=ICR4S');
    for (let presses = 0; presses < 14; presses += 1) {
      await page.keyboard.press('Tab');
      await eventually(() => isInView(focused(page)), true, 10);
    }

    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    for (const link of await page.locator('footer ul').last().locator('a').all())
      expect(await isInView(link)).toBe(true);

    await page.locator('[name=q]').press('Tab');
    expect(await focused(page).textContent()).toBe('Clear');
    await page.keyboard.press('Enter');
    await eventually(() => isInView(focused(page)), true);
  },
);

test('a search with no match suggests near models', async () => {
  const visitor = await world.arrive(PHONE);
  await visitor.visit('/catalogue?q=5+switches+and+2+fans');
  await visitor.page.getByText('These come closest').waitFor();
  expect(await visitor.page.locator('main li a').first().textContent()).toMatch('2FN');
});

test('60 locations are sorted, can be searched, and namesakes differ', async () => {
  const { page, button } = await authoriseAs('many@example.com');
  const names = async () =>
    (await page.locator('main label').allTextContents()).map((text) => text.trim());
  expect((await names()).slice(0, 10)).toEqual(
    Array.from({ length: 10 }, (_, index) => `Flat ${index + 1}`),
  );
  await page.locator('[value=f30]').focus();
  expect([await isInView(focused(page)), await isInView(button('Authorize'))]).toEqual([
    true,
    true,
  ]);
  expect(
    await page.$$eval('main *', (all) =>
      all.some((each) => getComputedStyle(each).overflowY === 'auto'),
    ),
  ).toBe(false);

  await page.getByRole('searchbox').fill('hóme');
  expect(await names()).toEqual(['Home north', 'Home south']);
  await button('Select all').click();
  await page.getByRole('searchbox').fill('nowhere');
  await page.keyboard.press('Enter');
  await page.getByText('No location has that name').waitFor();
  await button('Authorize').click();
  await page.locator('[data-status=linked]').waitFor();
  expect(await page.locator('[data-location]').allTextContents()).toEqual(['north', 'south']);
});

test('with no locations, Authorize does not ask for one', async () => {
  const { button } = await authoriseAs('guest@example.com');
  expect(await button('Authorize').evaluate((each) => each.disabled)).toBe(true);
});

test('a location that can no longer be linked is named', async () => {
  const { page, button } = await authoriseAs('owner@example.com');
  // The page now offers one that the server will refuse, as after a lost role.
  await page.evaluate(() => {
    history.state.usr.locations.north = { name: 'Lodge' };
    history.replaceState(history.state, '');
  });
  await page.reload();
  for (const id of ['home', 'north']) await page.check(`[value=${id}]`);
  await button('Authorize').click();
  await eventually(() => page.getByRole('alert').locator('li').allTextContents(), ['Lodge']);
});

test("every control of the link screens is a finger's height", async () => {
  const { page, button } = await authoriseAs('many@example.com');
  const tooLow = () =>
    page.$$eval('main :is(a, button, label:has(input), [type=search]), footer a', (all) =>
      all
        .filter((each) => each.getBoundingClientRect().height < 44)
        .map((each) => each.textContent),
    );
  expect(await tooLow()).toEqual([]);
  await button('Use another account').click();
  await button('LOGIN').waitFor();
  expect(await tooLow()).toEqual([]);
});
