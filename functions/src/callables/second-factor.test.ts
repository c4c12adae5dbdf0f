import { randomUUID } from 'node:crypto';
import {
  accountsFor,
  as,
  AUTHENTICATOR,
  authenticatorCode,
  REDIRECTS,
  refusal,
  standInForIdentity,
  type IdentityStandIn,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import type { SignedIn } from '@porchlight/shared/contract';
import { HOUR, MINUTE } from '../limits';

const NAMES = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay', 'gus', 'hal', 'ivy', 'jon', 'kim'];
const phoneOf = (name: string) => `+1555555010${NAMES.indexOf(name) + 1}`;
const site = siteForAllTests({
  accounts: accountsFor(NAMES, (name) => ({
    smsFactors: name === 'ivy' ? [] : [phoneOf(name), AUTHENTICATOR],
    providers: ['google.com', 'apple.com'],
  })),
});
let identity: IdentityStandIn;
beforeAll(async () => void (identity = await standInForIdentity(site)));
afterEach(() => identity.answers.clear());
afterAll(() => identity.close());

function steps(name: string, { ticket, factors: [phone, app] }) {
  const verify = (code: string, factorId: string) =>
    site.client.call<SignedIn>('verifySecondFactor', { ticket, factorId, code });
  return {
    ticket,
    send(recaptchaToken?: string) {
      if (!recaptchaToken) identity.recaptchaTokens.add((recaptchaToken = randomUUID()));
      const payload = { ticket, factorId: phone.id, recaptchaToken, language: 'de' };
      return site.client.call('sendSecondFactorCode', payload);
    },
    bySms: async (code?: string) =>
      verify(code ?? (await site.client.lastSms(phoneOf(name))).code, phone.id),
    byApp: (code = authenticatorCode(app.id)) => verify(code, app.id),
  };
}

async function afterPassword(name: string, assistant = 'alexa') {
  return steps(name, (await site.client.login({ ...as(name), assistant })).challenge);
}

function socialLogin(payload: object) {
  const request = { redirectUri: REDIRECTS.alexa, state: 's' };
  return site.client.call('thirdPartyLoginWithGoogle', { ...payload, request });
}

async function afterFirebase(
  name: string,
  { mfaPendingCredential, mfaInfo }: Record<string, unknown>,
) {
  return steps(name, (await socialLogin({ pending: { mfaPendingCredential, mfaInfo } })).challenge);
}

test('a password alone gets the released refusal, which has only gained the challenge', async () => {
  expect(await site.client.login(as('ann'))).toEqual({
    status: 'error',
    reason: 'second-factor',
    msg: expect.any(String),
    challenge: {
      ticket: expect.any(String),
      factors: [
        { id: 'ann-sms-0', kind: 'sms', ending: '0101' },
        { id: 'ann-sms-1', kind: 'totp' },
      ],
    },
  });
});

test('no callable gives anything for the first factor alone', async () => {
  const { client } = site;
  const step = await afterPassword('ann');
  const { ticket } = step;
  const bare = await client.login({ ...as('ann'), request: null });
  const replies = [
    bare,
    await step.bySms('123456'),
    await step.send(),
    await socialLogin({ idToken: ticket }),
    await socialLogin({ idToken: ticket.split('.')[1] }),
    await client.call('assistantLogin', {
      assistant: 'google',
      email: 'ann@example.com',
      password: 'porchlight-demo',
    }),
    await client.consent({ code: ticket.split('.')[0] }, as('ann')),
    await client.call('verifySecondFactor', {
      ticket,
      factorId: 'bob-sms-1',
      code: authenticatorCode('bob-sms-1'),
    }),
    (await client.exchange(ticket)).body,
  ];
  const given = replies.flatMap(Object.keys);
  expect(given.filter((key) => /code|locations|proof|redirect|token/.test(key))).toEqual([]);
  expect(await site.backend.store.ofUser('signIns', 'ann')).toEqual([]);
});

test.each(['alexa', 'google'])('an SMS code links %s, once', async (assistant) => {
  const step = await afterPassword('bob', assistant);
  expect(await step.send()).toEqual({ status: 'ok' });
  expect(identity.seen.at(-1).headers).toMatchObject({ 'x-firebase-locale': 'de' });
  const { code } = await site.client.lastSms(phoneOf('bob'));
  const signedIn = await step.bySms(code);
  const { redirect } = await site.client.consent(signedIn, { ...as('bob'), assistant });
  const { body } = await site.client.exchange(
    new URL(redirect).searchParams.get('code'),
    {},
    assistant,
  );

  expect(await site.client.introspect(body)).toMatchObject({
    sub: 'bob',
    client_id: assistant,
    locations: ['bob'],
  });
  expect(await step.byApp()).toMatchObject({ reason: 'expired' });
  expect(site.logs.join()).not.toMatch(new RegExp(`${code}|${step.ticket.slice(0, 40)}|5555`));
});

test('a right code whose reply was lost gives the same sign-in again, until that consents', async () => {
  const step = await afterPassword('jon');
  await step.send();
  const { code } = await site.client.lastSms(phoneOf('jon'));
  const first = await step.bySms(code);

  expect(first).toMatchObject({ status: 'ok', locations: { jon: {} } });
  expect(await step.bySms(code)).toEqual(first);
  expect((await site.client.consent(first, as('jon'))).status).toBe('ok');
  expect(await step.bySms(code)).toMatchObject({ reason: 'expired' });
});

test('the ticket alone does not, and guesses at the spent code are limited', async () => {
  const step = await afterPassword('kim');
  await step.send();
  await step.bySms();
  const reasons = [];
  for (let guess = 0; guess < 6; guess += 1) reasons.push((await step.bySms(`000${guess}`)).reason);
  expect(reasons).toEqual([...Array(5).fill('code-expired'), 'try-later']);
});

test("an authenticator's code signs in, and one from two minutes ago does not", async () => {
  const step = await afterPassword('cat');
  const old = authenticatorCode('cat-sms-1', Date.now() - 2 * MINUTE);
  expect(await step.byApp(old)).toMatchObject({ reason: 'wrong-code' });
  expect(await step.byApp()).toMatchObject({ status: 'ok', email: 'cat@example.com' });
});

test.each(['google.com', 'apple.com'])('a code follows a sign-in with %s', async (provider) => {
  const step = await afterFirebase(
    'cat',
    await site.client.socialSignIn(provider, `${provider}-cat`),
  );
  await step.send();
  expect(await step.bySms()).toMatchObject({ status: 'ok', proof: expect.any(String) });
});

test('a provider that the site does not offer is refused, with or without a second factor', async () => {
  site.backend.policy.providers = ['apple'];
  const step = await afterFirebase(
    'cat',
    await site.client.socialSignIn('google.com', 'google.com-cat'),
  );
  await step.send();
  const { idToken } = await site.client.socialSignIn('google.com', 'google.com-ivy');
  expect([(await step.bySms()).reason, (await socialLogin({ idToken })).reason]).toEqual([
    'social-rejected',
    'social-rejected',
  ]);
});

test('a social token from before the factor was enrolled is refused', async () => {
  const { idToken } = await site.client.socialSignIn('google.com', 'google.com-ivy');
  expect((await socialLogin({ idToken })).status).toBe('ok');
  await site.client.updateUser('ivy', {
    mfa: { enrollments: [{ mfaEnrollmentId: 'new', phoneInfo: '+15555550199' }] },
  });
  expect((await socialLogin({ idToken })).reason).toBe('social-rejected');
  expect(site.lastLog().reason).toBe('token-without-second-factor');
});

test('wrong codes stop at five for a factor, whatever the ticket, and at twenty a day', async () => {
  const guesses = async () => {
    const tickets = [await afterPassword('dan'), await afterPassword('dan')];
    const replies = await Promise.all(
      [0, 1, 0, 1, 0, 1, 0, 1].map((at) => tickets[at].byApp('0000')),
    );
    return replies.filter(({ reason }) => reason === 'wrong-code').length;
  };
  expect(await guesses()).toBe(5);
  expect(await (await afterPassword('dan')).byApp()).toMatchObject({
    reason: 'try-later',
    retryAfter: expect.any(Number),
  });

  const later = [];
  for (const hours of [1, 2, 3, 4]) {
    site.clock.ahead = hours * HOUR;
    later.push(await guesses());
  }
  expect(later).toEqual([5, 5, 5, 0]);
});

test('an SMS is sent again only after 30 s, and ten times in 15 minutes', async () => {
  const step = await afterPassword('eve');
  await step.send();
  const first = await site.client.lastSms(phoneOf('eve'));
  // As after a lost reply.
  expect(await step.send()).toEqual({ status: 'ok' });
  expect(await site.client.lastSms(phoneOf('eve'))).toEqual(first);
  site.clock.ahead = MINUTE / 2;
  expect(await step.send()).toEqual({ status: 'ok' });
  expect(await site.client.lastSms(phoneOf('eve'))).not.toEqual(first);

  const more = [];
  for (let count = 0; count < 9; count += 1)
    more.push((await (await afterPassword('eve')).send()).status);
  expect(more).toEqual([...Array(8).fill('ok'), 'error']);
  expect((await step.bySms()).reason).toBe('wrong-code');
});

test('no SMS is sent without a fresh reCAPTCHA token, and a failed send costs no wait', async () => {
  const step = await afterPassword('fay');
  expect(await step.send('made up')).toMatchObject({ reason: 'captcha-failed' });
  expect(await site.client.lastSms(phoneOf('fay'))).toBeUndefined();
  expect(await step.send()).toEqual({ status: 'ok' });
});

test.each([
  ['SESSION_EXPIRED', 'code-expired'],
  ['INVALID_MFA_PENDING_CREDENTIAL', 'expired'],
  ['TOTP_CHALLENGE_TIMEOUT : Challenge expired', 'expired'],
  ['USER_DISABLED', 'account-disabled'],
  ['QUOTA_EXCEEDED : Exceeded quota', 'over-quota'],
])('%s at the code is %s', async (message, reason) => {
  const step = await afterPassword('gus');
  identity.answers.set(':finalize', refusal(message));
  expect(await step.byApp()).toMatchObject({ reason });
});

test('an outage after the right code leaves the ticket', async () => {
  const step = await afterPassword('gus');
  jest.spyOn(site.backend.locations, 'ofUser').mockRejectedValueOnce(new Error());
  await expect(step.byApp()).rejects.toThrow('503');
  expect((await step.byApp()).status).toBe('ok');
});

test('a ticket lasts ten minutes, and a reset after its password ends the sign-in', async () => {
  const [late, overtaken] = [await afterPassword('hal'), await afterPassword('hal')];
  site.clock.ahead = 10 * MINUTE;
  expect(await late.byApp()).toMatchObject({ reason: 'expired' });

  site.clock.ahead = 0;
  await site.client.updateUser('hal', { password: 'a new password' });
  const signedIn = await overtaken.byApp();
  expect(await site.client.consent(signedIn, as('hal'))).toMatchObject({ reason: 'expired' });
  expect(site.lastLog().reason).toBe('password-reset');
});
