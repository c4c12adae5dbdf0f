import {
  EMAIL,
  eventually,
  isInView,
  linkAddress,
  PANEL,
  PASSWORD,
  PHONE,
  siteWithVisitors,
} from './visitor';

const world = siteWithVisitors();
const login = () => linkAddress(world.site, 'alexa');
const ticked = (page) =>
  page.$$eval('[type=checkbox]:checked', (all) => all.map(({ value }) => value));

/** What extensions do to a page. These run in it. */
const CHANGES = {
  nothing: () => undefined,
  'a password manager': () => {
    for (const input of document.querySelectorAll('input'))
      input.after(document.createElement('div'));
  },
  'a translator': () => {
    const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement.closest('noscript, textarea, font'),
    )) {
      text.before(Object.assign(document.createElement('font'), { textContent: `~${text.data}` }));
      text.remove();
    }
  },
};

describe.each(Object.keys(CHANGES))('before the script, on a page changed by %s,', (changer) => {
  async function early(path: string, act) {
    const visitor = await world.arrive(PHONE);
    const release = await visitor.holdScript();
    await visitor.open(path);
    await act(visitor.page, visitor);
    await visitor.page.evaluate(CHANGES[changer]);
    await release();
    expect(visitor.crashes).toEqual([]);
    return visitor;
  }

  test('a login keeps its text, focus and caret', async () => {
    const { page } = await early(await login(), async (page) => {
      await page.fill('[name=email]', EMAIL);
      await page.fill('[name=password]', PASSWORD.slice(1));
      await page.keyboard.press('Home');
    });
    await page.keyboard.type(PASSWORD[0]);
    expect(await page.inputValue('[name=password]')).toBe(PASSWORD);
    await page.keyboard.press('Enter');
    await page.locator('[value=home]').waitFor();
  });

  test('a colour is drawn at once, and reaches the address', async () => {
    const { page } = await early(PANEL, async (page) => {
      await page.check('[value=orange]');
      expect(
        await page.getByRole('img', { name: /Touch Panel in/ }).getAttribute('aria-label'),
      ).toMatch('orange');
    });
    await page.waitForURL(/\?colour=orange$/);
    await page.getByRole('img', { name: /in orange/ }).waitFor();
  });

  test('a filter and two ticks count', async () => {
    const { page } = await early('/catalogue', async (page) => {
      for (const code of ['ICR4S', 'ICIR']) await page.check(`[value=${code}]`);
      await page.check('[name=modules][value="6"]');
    });
    await page.waitForURL(/compare=ICR4S,ICIR/);
    await page.waitForURL(/modules=6/);
    expect([await ticked(page), await page.isChecked('[name=modules][value="6"]')]).toEqual([
      ['ICR4S', 'ICIR'],
      true,
    ]);
  });

  test('a contact message can be finished and sent', async () => {
    const { page } = await early('/contact-us', async (page) => {
      await page.fill('[name=name]', 'Fay');
      await page.fill('[name=email]', 'fay@example.com');
      await page.fill('[name=message]', 'Early');
    });
    await page.keyboard.type(` with ${changer}`);
    await page.click('[type=submit]');
    await page.getByText('submit successfully').waitFor();
    expect((await world.site.run(['messages'])).stdout).toContain(`Early with ${changer}`);
  });
});

describe('a login that an extension fills with no event', () => {
  async function filled(device?) {
    const visitor = await world.arrive(device);
    // Any later render would read the fields too, and this download is the page's last step.
    const prepared = visitor.page.waitForResponse(/authorise\.\w+\.js/);
    await visitor.visit(await login());
    await (await prepared).finished();
    const box = await visitor.button('LOGIN').boundingBox();
    await visitor.page.evaluate(
      (values) => {
        // An extension's script reaches only the browser's own setter.
        const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
        document.querySelectorAll('input').forEach((input, at) => set.call(input, values[at]));
      },
      [EMAIL, PASSWORD],
    );
    return { page: visitor.page, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  test('signs in at the first tap', async () => {
    const { page, x, y } = await filled({ ...PHONE, hasTouch: true });
    await page.touchscreen.tap(x, y);
    await page.locator('[value=home]').waitFor();
  });

  test('signs in at the first click', async () => {
    const { page, x, y } = await filled();
    await page.mouse.click(x, y);
    await page.locator('[value=home]').waitFor();
  });

  test('offers LOGIN as soon as the browser marks a field as autofilled', async () => {
    const { page } = await filled();
    const tools = await page.context().newCDPSession(page);
    const { root } = await tools.send('DOM.getDocument');
    const selector = '[name=password]';
    const { nodeId } = await tools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    await tools.send('CSS.enable');
    expect(await page.isDisabled('[type=submit]')).toBe(true);
    await tools.send('CSS.forcePseudoState', { nodeId, forcedPseudoClasses: ['autofill'] });
    await page.locator('[type=submit]:enabled').waitFor();
  });
});

test('a shared colour shows before the script, and an early tap overrules it', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  const release = await visitor.holdScript();
  await visitor.open(`${PANEL}?colour=orange`);
  await page.getByRole('img', { name: /in orange/ }).waitFor();
  await page.check('[value=black]');
  await release();
  await page.waitForURL(/colour=black/);
});

test('a page that is translated after hydration goes on working, and shows no stale text', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit('/catalogue/compare?models=ICR4S,ICR2S,NOPE');
  await page.evaluate(CHANGES['a translator']);
  await visitor.button('Remove ICR4S').click();
  await eventually(() => page.locator('thead th').count(), 1);
  await page.evaluate(CHANGES['a translator']);
  await page.selectOption('select', 'ICIR');
  await page.click('[type=submit]');
  await eventually(() => page.locator('thead th').count(), 2);

  await visitor.visit(await login());
  await visitor.fillLogin();
  for (const change of Object.values(CHANGES)) await page.evaluate(change);
  await page.fill('[name=email]', 'not an address');
  await page.focus('[name=password]');
  await page.locator('[aria-invalid]').waitFor();
  await visitor.signIn();
  expect(visitor.crashes).toEqual([]);
});

test("React's own changes reach text that a translator has replaced", async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit('/catalogue/compare?models=ICR4S,NOPE');
  await page.evaluate(CHANGES['a translator']);
  await page.evaluate(() => {
    history.pushState(null, '', '?models=ICR4S,GONE');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await eventually(
    () => page.getByRole('status').textContent(),
    expect.stringMatching(/it: ~?GONE~?\.$/),
  );
});

test('the comparison is one selection, wherever it is shown', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  const compared = () =>
    page.locator('thead a').evaluateAll((all) => all.map((each) => each.firstChild.textContent));
  const compare = () => page.getByRole('link', { name: 'Compare', exact: true }).click();
  await visitor.visit('/catalogue');
  for (const code of ['ICR4S', 'ICR2S', 'ICRPS']) await page.check(`[value=${code}]`);
  await compare();
  await visitor.button('Remove ICR2S').click();
  await page.selectOption('select', 'IC2S');
  await visitor.button('Add').click();
  await visitor.back();
  await eventually(() => ticked(page), ['ICR4S', 'ICRPS', 'IC2S']);
  await compare();
  await eventually(compared, ['ICR4S', 'ICRPS', 'IC2S']);

  await page.click('thead a');
  await page.getByLabel('Breadcrumb').getByText('Retrofits').click();
  await eventually(() => ticked(page), ['ICR4S', 'ICRPS', 'IC2S']);
  await page.locator('footer').getByText('Sensors').click();
  await visitor.reload();
  await eventually(() => ticked(page), ['ICR4S', 'ICRPS', 'IC2S']);

  await visitor.visit('/catalogue?compare=ICIR');
  await eventually(() => ticked(page), ['ICIR']);
});

test('a contact draft outlives the privacy page and a reload', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit('/contact-us');
  await page.fill('[name=message]', 'Half a thought');
  await page.click('main a[href="/privacypolicy"]');
  await page.getByRole('heading', { level: 1, name: /privacy/i }).waitFor();
  await visitor.back();
  await eventually(() => page.inputValue('[name=message]'), 'Half a thought');
  const release = await visitor.holdScript();
  await page.reload({ waitUntil: 'commit' });
  await eventually(() => page.inputValue('[name=message]'), 'Half a thought');
  await page.locator('[name=message]').press('End');
  await page.keyboard.type(' more');
  await release();
  expect(await page.inputValue('[name=message]')).toBe('Half a thought more');
});

test('ticks and the email outlive the privacy page, a reload and "Sign in again"; the password is not kept', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit(await login());
  await visitor.signIn();
  for (const id of ['home', 'cabin']) await page.check(`[value=${id}]`);
  const both = expect.arrayContaining(['home', 'cabin']);
  await page.click('main a[href="/privacypolicy"]');
  await visitor.back();
  await eventually(() => ticked(page), both);
  await visitor.reload();
  await eventually(() => ticked(page), both);

  const expired = { result: { status: 'error', reason: 'expired', msg: '' } };
  await page.route('**/api/update*', (route) => route.fulfill({ json: expired }));
  await visitor.button('Authorize').click();
  await visitor.button('Sign in again').click();
  await eventually(() => page.inputValue('[name=email]'), EMAIL);
  await visitor.reload();
  await eventually(() => page.inputValue('[name=email]'), EMAIL);
  await visitor.signIn();
  expect(await ticked(page)).toEqual(both);
  const stored = await page.evaluate(() =>
    JSON.stringify([sessionStorage, localStorage, history.state]),
  );
  expect(stored).not.toContain(PASSWORD);

  await visitor.button('Use another account').click();
  expect(await page.inputValue('[name=email]')).toBe('');
  await visitor.signIn('admin@example.com');
  expect(await ticked(page)).toEqual([]);
});

test('a touch before the script does not fold the answers that were open', async () => {
  const visitor = await world.arrive();
  const { page } = visitor;
  await visitor.visit('/faq');
  await page.click('#how-do-i-link-alexa summary');
  await page.locator('#how-do-i-link-alexa[open]').waitFor();
  await page.mouse.click(5, 300);
  const release = await visitor.holdScript();
  await page.reload({ waitUntil: 'commit' });
  await page.locator('#boot').waitFor({ state: 'attached' });
  await page.mouse.click(5, 300);
  await release();
  await page.locator('#how-do-i-link-alexa[open]').waitFor();
});

test('an open answer is open and in view after Back, and after a reload', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.visit('/faq');
  for (const question of await page.locator('main summary').all()) await question.click();
  const link = page.locator('main details a[href^="/"]').last();
  await link.click();
  await page.locator('main summary').first().waitFor({ state: 'detached' });
  await visitor.back();
  await eventually(() => isInView(link), true);
  await visitor.reload();
  await eventually(() => isInView(link), true);
});
