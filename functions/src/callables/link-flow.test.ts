import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accountsFor, REDIRECTS, SECOND_REDIRECTS } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { MINUTE } from '../limits';
import { s256Challenge } from '../tokens';

const manyIds = Array.from({ length: 500 }, (_, index) => `flat-${index}`);
const flat = { name: '100% Solar/घर #1 & <b>2</b>?', userDetails: { landlord: { role: 1 } } };
const site = siteForAllTests({
  accounts: {
    users: accountsFor(['landlord']).users,
    locations: Object.fromEntries(manyIds.map((id) => [id, flat])),
  },
});

const VERIFIER = 'v'.repeat(43);
const PKCE = { codeChallenge: s256Challenge(VERIFIER), codeChallengeMethod: 'S256' };
const INVALID_GRANT = { status: 400, body: { error: 'invalid_grant' } };

describe('login', () => {
  test('offers the linkable locations, and names no user id', async () => {
    const { code, locations, email } = await site.client.login({ email: ' Owner@Example.com ' });
    const own = { fName: 'Demo', lName: 'Owner' };

    expect(email).toBe('owner@example.com');
    expect(locations).toEqual({
      home: { name: 'Home', userDetails: { [code]: { role: 1, ...own } } },
      cabin: { name: 'Cabin', userDetails: { [code]: { role: 1, ...own } } },
      office: {
        name: 'Office',
        userDetails: {
          [code]: { role: 2, ...own },
          owner: { role: 1, fName: 'Demo', lName: 'Admin' },
        },
      },
    });
  });

  test('offers a Standard member nothing, unless the roles say so', async () => {
    const guest = { email: 'guest@example.com' };
    expect((await site.client.login(guest)).locations).toEqual({});

    site.backend.policy.roles = [1, 2, 3];
    expect(Object.keys((await site.client.login(guest)).locations)).toEqual(['home']);
  });

  test('gives one answer for a wrong password and an unknown email', async () => {
    const wrong = await site.client.login({ password: 'not-the-password' });

    expect(wrong).toMatchObject({ status: 'error', reason: 'bad-credentials' });
    expect(await site.client.login({ email: 'nobody@example.com' })).toEqual(wrong);
    expect(await site.client.login({ email: 'not an email' })).toEqual(wrong);
  });

  test.each([
    ["another vendor's address", { redirectUri: REDIRECTS.alexa.replace('DEMO', 'ELSE') }],
    ['a longer address', { redirectUri: `${REDIRECTS.alexa}/` }],
    ["the other assistant's address", { redirectUri: REDIRECTS.google }],
    ['the wrong client id', { clientId: 'google' }],
    ['an empty state', { state: '' }],
    ['a repeated state', { state: ['a', 'b'] as never }],
    ['a state that no address can carry', { state: '\ud800' }],
    ['a plain challenge', { ...PKCE, codeChallengeMethod: 'plain' }],
    ['a challenge with no method', { codeChallenge: PKCE.codeChallenge }],
    ['a method with no challenge', { codeChallengeMethod: 'S256' }],
  ])('refuses %s before it looks at the password', async (_name, request) => {
    const checkPassword = jest.spyOn(site.backend.identity, 'checkPassword');

    expect(await site.client.login({ request })).toMatchObject({ reason: 'bad-request' });
    expect(checkPassword).not.toHaveBeenCalled();
  });

  test('takes an empty or null parameter as absent', async () => {
    const request = { clientId: '', codeChallenge: null as never, codeChallengeMethod: '' };
    expect(await site.client.link({ request })).toHaveProperty('access_token');
  });
});

describe('consent', () => {
  test('returns to each registered address, with the state as it came', async () => {
    const state = 'a+b/c==&x=%25 é';
    for (const assistant of ['alexa', 'google'] as const) {
      for (const redirectUri of site.environment.assistants[assistant].redirectUris) {
        const login = await site.client.login({ assistant, request: { redirectUri, state } });
        const url = new URL((await site.client.consent(login, { assistant })).redirect!);
        const code = url.searchParams.get('code')!;

        expect(url.origin + url.pathname).toBe(redirectUri);
        expect([...url.searchParams]).toEqual([
          ['state', state],
          ['code', code],
        ]);
        const reply = await site.client.exchange(code, { redirect_uri: redirectUri }, assistant);
        expect(reply.status).toBe(200);
      }
    }
  });

  test.each([
    [[], 'no-location'],
    [['cabin'], 'location-denied'],
    [['home', 'nowhere'], 'location-denied'],
    [['constructor'], 'location-denied'],
  ])('refuses %j for an account that may not link it', async (locations, reason) => {
    const login = await site.client.login({ email: 'admin@example.com' });
    expect(await site.client.consent(login, { locations })).toMatchObject({ reason });
  });

  test('needs the proof, the right assistant and a recent login', async () => {
    const login = await site.client.login();
    const { proof: othersProof } = await site.client.login();
    const expired = { status: 'error', reason: 'expired' };

    expect(await site.client.consent({ code: login.code })).toMatchObject(expired);
    expect(await site.client.consent({ ...login, proof: othersProof })).toMatchObject(expired);
    expect(await site.client.consent({ code: 'demo-owner' })).toMatchObject(expired);
    expect(await site.client.consent(login, { assistant: 'google' })).toMatchObject(expired);
    site.clock.ahead = 10 * MINUTE;
    expect(await site.client.consent(login)).toMatchObject(expired);
  });

  test('a repeat ends the earlier code, and is refused after redemption', async () => {
    const login = await site.client.login();
    const codeFor = async (locations: string[]) => {
      const { redirect } = await site.client.consent(login, { locations });
      return new URL(redirect!).searchParams.get('code')!;
    };
    const [first, second] = [await codeFor(['home']), await codeFor(['cabin', 'office'])];

    expect(await site.client.exchange(first)).toMatchObject(INVALID_GRANT);
    const { body: tokens } = await site.client.exchange(second);
    expect((await site.client.introspect(tokens)).locations).toEqual(['cabin', 'office']);
    expect(await site.client.consent(login)).toMatchObject({ reason: 'expired' });
  });

  test('links an account with 500 locations', async () => {
    const email = 'landlord@example.com';
    const { locations } = await site.client.login({ email });
    const tokens = await site.client.link({ email, locations: Object.keys(locations) });

    expect(locations['flat-499']?.name).toBe(flat.name);
    expect((await site.client.introspect(tokens)).locations).toEqual(manyIds);
  });
});

describe('a code', () => {
  test("is never our screens' handle, before consent or after", async () => {
    const login = await site.client.login();
    expect(await site.client.exchange(login.code)).toMatchObject(INVALID_GRANT);
    await site.client.consent(login);
    expect(await site.client.exchange(login.code)).toMatchObject(INVALID_GRANT);
  });

  test("is a bare login's handle, after consent, with any registered address", async () => {
    const login = await site.client.login({ request: null });
    expect(login).not.toHaveProperty('proof');
    expect(await site.client.exchange(login.code)).toMatchObject(INVALID_GRANT);
    await site.client.consent(login, { locations: ['cabin'] });
    expect(await site.client.consent(login)).not.toHaveProperty('redirect');

    const exchangeAt = (uri: string) => site.client.exchange(login.code, { redirect_uri: uri });
    expect(await exchangeAt(REDIRECTS.google)).toMatchObject(INVALID_GRANT);
    const { body: tokens } = await exchangeAt(SECOND_REDIRECTS.alexa);
    expect((await site.client.introspect(tokens)).locations).toEqual(['home']);
    expect(await site.client.consent(login)).toMatchObject({ reason: 'expired' });
  });

  test('used twice is refused, and ends the first link, even after it has expired', async () => {
    const code = await site.client.code();
    const { body: tokens } = await site.client.exchange(code);
    site.clock.ahead = 30 * MINUTE;

    expect(await site.client.exchange(code)).toMatchObject(INVALID_GRANT);
    expect(await site.client.refresh(tokens)).toMatchObject(INVALID_GRANT);
    expect(await site.client.introspect(tokens)).toEqual({ active: false });
  });

  test('repeated after our deadline replaces a link whose tokens nobody has shown', async () => {
    const code = await site.client.code();
    const { body: lost } = await site.client.exchange(code);
    site.clock.ahead = 5000;
    const { body: tokens } = await site.client.exchange(code);

    expect(site.lastLog()).toMatchObject({ outcome: 'ok', reason: 'retry-replaced-link' });
    expect(await site.client.refresh(lost)).toMatchObject(INVALID_GRANT);
    expect(await site.client.introspect(lost)).toEqual({ active: false });
    expect((await site.client.refresh(tokens)).status).toBe(200);
  });

  test.each([
    ['before our deadline', { ahead: 0 }],
    ['after a minute', { ahead: 61_000 }],
    ['with another address', { fields: { redirect_uri: SECOND_REDIRECTS.alexa } }],
    ['with a wrong verifier', { fields: { code_verifier: 'w'.repeat(43) } }],
    ['after a refresh', { use: (tokens) => site.client.refresh(tokens) }],
    ['after an introspection', { use: (tokens) => site.client.introspect(tokens) }],
    [
      'after a revocation',
      { use: (tokens) => site.client.oauth('revoke', 'alexa', { token: tokens.refresh_token }) },
    ],
  ])('repeated %s is refused, and ends the link', async (_, { ahead = 5000, fields, use }) => {
    const code = await site.client.code({ request: PKCE });
    const right = { code_verifier: VERIFIER };
    const start = Date.now();
    const { body: tokens } = await site.client.exchange(code, right);
    await use?.(tokens);
    site.clock.ahead = ahead - (ahead ? 0 : Date.now() - start);

    expect(await site.client.exchange(code, { ...right, ...fields })).toMatchObject(INVALID_GRANT);
    expect(await site.client.refresh(tokens)).toMatchObject(INVALID_GRANT);
    site.clock.ahead += 5000;
    expect(await site.client.exchange(code, right)).toMatchObject(INVALID_GRANT);
  });

  test('cannot be kept alive by retries', async () => {
    const code = await site.client.code();
    while ((await site.client.exchange(code)).status === 200 && site.clock.ahead < 20 * MINUTE) {
      site.clock.ahead += 50_000;
    }
    expect(site.clock.ahead).toBe(700_000);
  });

  test('sent twenty times at once is redeemed once', async () => {
    const code = await site.client.code();
    const replies = await Promise.all(Array.from({ length: 20 }, () => site.client.exchange(code)));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test.each([
    ['other-clients-code', { client_id: 'google', client_secret: 'google-demo-secret' }],
    ['wrong-redirect', { redirect_uri: SECOND_REDIRECTS.alexa }],
    ['wrong-redirect', { redirect_uri: '' }],
    ['wrong-verifier', { code_verifier: 'w'.repeat(43) }],
    ['wrong-verifier', { code_verifier: PKCE.codeChallenge }],
    ['missing-verifier', { code_verifier: '' }],
  ])('is refused for %s, and still serves its owner', async (reason, fields) => {
    const code = await site.client.code({ request: PKCE });
    const right = { code_verifier: VERIFIER };

    expect(await site.client.exchange(code, { ...right, ...fields })).toMatchObject(INVALID_GRANT);
    expect(site.lastLog()).toMatchObject({ step: 'token', outcome: 'refused', reason });
    expect((await site.client.exchange(code, right)).status).toBe(200);
  });

  test('needs the secret even with the right verifier', async () => {
    const code = await site.client.code({ request: PKCE });
    const reply = await site.client.exchange(code, { code_verifier: VERIFIER, client_secret: '' });
    expect(reply).toMatchObject({ status: 401, body: { error: 'invalid_client' } });
  });

  test('with no challenge refuses a verifier', async () => {
    const reply = await site.client.exchange(await site.client.code(), { code_verifier: VERIFIER });
    expect(reply).toMatchObject(INVALID_GRANT);
  });

  test('lasts ten minutes', async () => {
    const code = await site.client.code();
    site.clock.ahead = 10 * MINUTE;
    expect(await site.client.exchange(code)).toMatchObject(INVALID_GRANT);
  });
});

test('neither the store nor the log holds a password, a code or a token', async () => {
  const login = await site.client.login();
  const code = new URL((await site.client.consent(login)).redirect!).searchParams.get('code')!;
  const { body: tokens } = await site.client.exchange(code);
  const stored = readFileSync(join(site.dataDir, 'backend/records/data.mdb'), 'latin1');
  const written = stored + site.logs.join();

  expect(stored).toContain('demo-owner');
  const secrets = [login.code, login.proof!, code, tokens.access_token, tokens.refresh_token];
  for (const secret of [...secrets, 'porchlight-demo', 'alexa-demo-secret']) {
    expect(written.includes(secret)).toBe(false);
  }
});
