import {
  accountsFor,
  AUTHENTICATOR,
  authenticatorCode,
  LinkClient,
  standInForIdentity,
  startTestBackend,
} from '@porchlight/local/testing';
import { linkAddress, PHONE, siteWithVisitors, type Visitor } from './visitor';

const SECURE = ['secure@example.com', '+15555550142'];
const phones = { ann: '+15555550111', bob: '+15555550112' };
const world = siteWithVisitors({
  accounts: accountsFor(['ann', 'bob', 'cat', 'dan'], (name) => ({
    smsFactors: phones[name] ? [phones[name]] : [],
    providers: name === 'ann' ? ['google.com', 'apple.com'] : [],
  })),
});
const client = () => new LinkClient(world.site.environment.origins.shell);

async function logIn(email: string, assistant = 'alexa', locale = '', visitor?: Visitor) {
  visitor ??= await world.arrive(PHONE);
  await visitor.visit(await linkAddress(world.site, assistant, locale));
  await visitor.fillLogin(email);
  await visitor.page.click('[type=submit]');
  return visitor;
}

async function enterSms({ page }: Visitor, phone: string) {
  await page.locator('form button:disabled').filter({ hasText: /\d/ }).waitFor();
  await page.fill('[name=code]', (await client().lastSms(phone)).code);
  await page.click('[type=submit]');
}

async function authorise({ page }: Visitor, location: string) {
  await page.check(`[value=${location}]`);
  await page.click('[type=submit]');
  await page.locator(`[data-location=${location}]`).waitFor();
  return { refresh_token: await page.locator('[data-token=refresh]').textContent() };
}

test.each([
  ['alexa', '', 'Verify'],
  ['google', 'de-DE', 'Bestätigen'],
  ['google', 'hi-IN', 'पुष्टि करें'],
])('the demo account links %s by SMS, in the locale "%s"', async (assistant, locale, verify) => {
  const visitor = await logIn(SECURE[0], assistant, locale);
  await visitor.button(verify).waitFor();
  expect(await visitor.page.content()).not.toContain('Studio');
  await enterSms(visitor, SECURE[1]);
  const tokens = await authorise(visitor, 'studio');

  expect((await client().refresh(tokens, assistant)).status).toBe(200);
  expect(visitor.crashes).toEqual([]);
});

test("the code outlives a mistake and a reload, is in the simulator's inbox, and Back skips its form", async () => {
  const visitor = await logIn(SECURE[0]);
  const { page } = visitor;
  await page.getByText('that we sent').waitFor();
  await page.getByLabel('Code', { exact: true }).fill('000000');
  await visitor.button('Verify').click();
  await page.getByRole('alert').getByText('That code is wrong').waitFor();
  const sent = await client().lastSms(SECURE[1]);
  await visitor.reload();
  await page.getByText('that we sent').waitFor();

  const { page: inbox } = await visitor.again();
  await inbox.goto(`${world.site.environment.simulatorUrl}/inbox`);
  expect(await inbox.locator('[data-sms-code]').first().textContent()).toBe(sent.code);
  await enterSms(visitor, SECURE[1]);
  await page.locator('[value=studio]').waitFor();
  await visitor.back();
  await visitor.button('LOGIN').waitFor();
  expect(visitor.crashes).toEqual([]);
});

test.each([
  ['Google', 'alexa'],
  ['Apple', 'google'],
])('a code follows a sign-in with %s, for %s', async (provider, assistant) => {
  const visitor = await world.arrive();
  await visitor.context.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }),
  );
  await visitor.visit(await linkAddress(world.site, assistant));
  await visitor.button(`Sign in using ${provider}`).click();
  await visitor.page.locator('.js-reuse-account', { hasText: 'ann@example.com' }).click();
  await enterSms(visitor, phones.ann);
  expect((await client().refresh(await authorise(visitor, 'ann'), assistant)).status).toBe(200);
});

test('only those who need it download its code, and a failed download is one press away', async () => {
  const plain = await logIn('cat@example.com');
  await authorise(plain, 'cat');
  expect(JSON.stringify(await plain.requests())).not.toMatch(/second-factor|firebase-auth/);

  const visitor = await world.arrive(PHONE);
  await visitor.break('alexa', 'second-factor.*js', 'cut');
  await logIn('bob@example.com', 'alexa', '', visitor);
  await visitor.page.getByRole('alert').getByText('did not load').waitFor();
  await visitor.mend();
  await visitor.button('Try again').click();
  await enterSms(visitor, phones.bob);
  await authorise(visitor, 'bob');
});

test("against Google's stand-ins, reCAPTCHA runs under the CSP, and an authenticator works", async () => {
  const backend = await startTestBackend({
    environmentAt: () => world.site.environment,
    accounts: accountsFor(['eve'], () => ({ smsFactors: ['+15555550113', AUTHENTICATOR] })),
  });
  const identity = await standInForIdentity(backend);
  identity.recaptchaTokens.add('from-the-frame');
  const visitor = await world.arrive(PHONE);
  const { page, context } = visitor;
  const violations = [];
  page.on(
    'console',
    (line) => /Content Security Policy/i.test(line.text()) && violations.push(line.text()),
  );
  await context.route('**/api/*', async (route) =>
    route.fulfill({
      response: await route.fetch({
        url: backend.origin + new URL(route.request().url()).pathname,
      }),
    }),
  );
  // As Google's: a loader, the script that it loads, and a frame that gives the token.
  const serve = (url: string, body: string, contentType = 'text/javascript') =>
    context.route(url, (route) => route.fulfill({ body, contentType }));
  await serve('**/emulator/gapi-stand-in.js', '');
  await serve(
    'https://www.google.com/recaptcha/api.js*',
    `
    window.loaded = new URL(document.currentScript.src).searchParams.get('onload');
    document.head.append(Object.assign(document.createElement('script'), { src: 'https://www.gstatic.com/recaptcha/releases/1/recaptcha.js' }));`,
  );
  await serve(
    'https://www.gstatic.com/recaptcha/**',
    `
    window.grecaptcha = { getResponse() {}, reset() {}, execute: () => window.run(), render(place, { callback }) {
      window.run = () => place.append(Object.assign(document.createElement('iframe'), { src: 'https://www.google.com/recaptcha/api2/anchor' }));
      addEventListener('message', ({ data }) => callback(data));
      return 0;
    } };
    window[window.loaded]();`,
  );
  await serve(
    'https://www.google.com/recaptcha/api2/*',
    "<script>parent.postMessage('from-the-frame', '*')</script>",
    'text/html',
  );

  try {
    await logIn('eve@example.com', 'alexa', '', visitor);
    await visitor.button('SMS to the number ending in 0113').click();
    await page.getByText('that we sent').waitFor();
    expect(identity.recaptchaTokens.size).toBe(0);

    await visitor.button('Use another way').click();
    await visitor.button('Authenticator app').click();
    await page.fill('[name=code]', authenticatorCode('eve-sms-1'));
    await visitor.button('Verify').click();
    await page.locator('[value=eve]').waitFor();
    expect(violations).toEqual([]);
  } finally {
    identity.close();
    await backend.close();
  }
});

test('a locked-out customer is warned, resets in the browser, links again and ends the earlier link', async () => {
  const email = 'dan@example.com';
  const visitor = await world.arrive(PHONE);
  const { page, context } = visitor;
  await visitor.visit(await linkAddress(world.site, 'alexa'));
  await page.fill('[name=email]', email);
  await page.fill('[name=password]', 'a-guess!');
  for (let count = 0; count < 11; count += 1) {
    await Promise.all([
      page.waitForResponse('**/api/thirdPartyLogin'),
      visitor.button('LOGIN').click(),
    ]);
  }
  await page
    .getByRole('alert')
    .getByText(/try again in 1\d minutes/)
    .waitFor();
  await visitor.button('Forgot password?').click();
  await page.getByText('ends all of your links').waitFor();
  await visitor.button('Send reset link').click();
  const [inbox] = await Promise.all([
    context.waitForEvent('page'),
    page.getByText("simulator's inbox").click(),
  ]);
  await inbox.getByText('Choose a new password').click();
  await inbox.getByLabel('New password').fill('a new password');
  await inbox.keyboard.press('Enter');
  await inbox.getByText('Your password is changed').waitFor();

  const earlier = await client().link({ email, password: 'a new password', locations: ['dan'] });
  await visitor.button('Back to sign-in').click();
  await page.fill('[name=password]', 'a new password');
  await visitor.button('LOGIN').click();
  await page.getByLabel('End my earlier links').check();
  await authorise(visitor, 'dan');
  expect((await client().refresh(earlier)).status).toBe(400);
});
