import { accountsFor, LinkClient } from '@porchlight/local/testing';
import { linkAddress, PASSWORD, PHONE, siteWithVisitors, type Visitor } from './visitor';

const phones = { ann: '+15555550121', bob: '+15555550122', cat: '+15555550123' };
const world = siteWithVisitors({
  accounts: accountsFor(['ann', 'bob', 'cat', 'dan', 'eve', 'fay'], (name) => ({
    smsFactors: phones[name] ? [phones[name]] : [],
    providers: name === 'eve' ? ['google.com'] : [],
  })),
});
const client = () => new LinkClient(world.site.environment.origins.shell);

/** The next such request is carried out, but the browser never hears so. */
function loseReply({ context }: Visitor, address: string | RegExp) {
  return context.route(
    address,
    async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
}

const failure = ({ page }: Visitor) =>
  page.getByRole('alert').getByText('Request failed').waitFor();

async function waitingSms() {
  const { shell } = world.site.environment.origins;
  const reply = await fetch(`${shell}/emulator/v1/projects/demo-porchlight/verificationCodes`);
  return (await reply.json()).verificationCodes;
}

async function smsCountOf(name: string) {
  const waiting = await waitingSms();
  return waiting.filter(({ phoneNumber }) => phoneNumber === phones[name]).length;
}

async function atLogin() {
  const visitor = await world.arrive(PHONE);
  await visitor.visit(await linkAddress(world.site, 'alexa'));
  return visitor;
}

async function logIn(visitor: Visitor, name: string) {
  await visitor.fillLogin(`${name}@example.com`);
  await visitor.button('LOGIN').click();
}

async function enterSms(visitor: Visitor, name: string) {
  await visitor.page.fill('[name=code]', (await client().lastSms(phones[name])).code);
  await visitor.button('Verify').click();
}

async function expectLink({ page, crashes }: Visitor, name: string) {
  await page.locator(`[data-location=${name}]`).waitFor();
  const refresh_token = await page.locator('[data-token=refresh]').textContent();
  expect((await client().refresh({ refresh_token })).status).toBe(200);
  expect(crashes).toEqual([]);
}

async function link(visitor: Visitor, name: string) {
  await visitor.page.check(`[value=${name}]`);
  await visitor.button('Authorize').click();
  await expectLink(visitor, name);
}

describe('after a lost reply', () => {
  test('Verify, pressed again, leads to the locations with no new SMS', async () => {
    const visitor = await atLogin();
    await logIn(visitor, 'ann');
    await visitor.page.getByText('that we sent').waitFor();
    await loseReply(visitor, '**/api/verifySecondFactor');
    await enterSms(visitor, 'ann');
    await failure(visitor);
    const before = await smsCountOf('ann');
    await visitor.button('Verify').click();
    await link(visitor, 'ann');
    expect(await smsCountOf('ann')).toBe(before);
  });

  test('"Resend SMS" works at once, and the one SMS is still good', async () => {
    const visitor = await atLogin();
    await loseReply(visitor, '**/api/sendSecondFactorCode');
    await logIn(visitor, 'bob');
    await failure(visitor);
    await visitor.button('Resend SMS').click();
    await visitor.page.getByText('that we sent').waitFor();
    expect(await smsCountOf('bob')).toBe(1);
    await enterSms(visitor, 'bob');
    await link(visitor, 'bob');
  });

  test('an SMS that came all the same can simply be entered', async () => {
    const visitor = await atLogin();
    await loseReply(visitor, '**/api/sendSecondFactorCode');
    await logIn(visitor, 'cat');
    await failure(visitor);
    await enterSms(visitor, 'cat');
    await link(visitor, 'cat');
  });

  test('LOGIN and Authorize can each be pressed again, with nothing entered twice', async () => {
    const visitor = await atLogin();
    await loseReply(visitor, '**/api/thirdPartyLogin');
    await logIn(visitor, 'dan');
    await failure(visitor);
    await visitor.button('LOGIN').click();
    await visitor.page.check('[value=dan]');
    await loseReply(visitor, '**/api/updateAlexLocationsCall');
    await visitor.button('Authorize').click();
    await failure(visitor);
    await visitor.button('Authorize').click();
    await expectLink(visitor, 'dan');
  });

  test.each([
    ['Firebase', /accounts:signInWithIdp/],
    ['our backend', /api\/thirdPartyLoginWithGoogle/],
  ])("from %s on the way back from Google, Google's button works again", async (_, address) => {
    const visitor = await atLogin();
    const signInWithGoogle = async () => {
      await visitor.button('Sign in using Google').click();
      await visitor.page.locator('.js-reuse-account', { hasText: 'eve@example.com' }).click();
    };
    await loseReply(visitor, address);
    await signInWithGoogle();
    await failure(visitor);
    await signInWithGoogle();
    await link(visitor, 'eve');
  });

  test('a reset link can be asked for again', async () => {
    const visitor = await atLogin();
    await visitor.page.fill('[name=email]', 'dan@example.com');
    await visitor.button('Forgot password?').click();
    await loseReply(visitor, /accounts:sendOobCode/);
    await visitor.button('Send reset link').click();
    await failure(visitor);
    await visitor.button('Send reset link').click();
    await visitor.page.getByText('If dan@example.com has an account').waitFor();
  });
});

test('earlier links end when the assistant redeems the new code, and not before', async () => {
  const email = 'fay@example.com';
  const earlier = await client().link({ email, password: PASSWORD, locations: ['fay'] });
  const askToEnd = async () => {
    const visitor = await atLogin();
    await logIn(visitor, 'fay');
    await visitor.page.getByLabel('End my earlier links').check();
    await visitor.page.getByText('as soon as Alexa has completed the new link').waitFor();
    return visitor;
  };

  const stranded = await askToEnd();
  await stranded.page.route(/[?&]code=/, (route) => route.fulfill({ body: 'Never redeemed' }));
  await stranded.page.check('[value=fay]');
  await stranded.button('Authorize').click();
  await stranded.page.getByText('Never redeemed').waitFor();
  expect((await client().refresh(earlier)).status).toBe(200);

  await link(await askToEnd(), 'fay');
  expect((await client().refresh(earlier)).status).toBe(400);
});
