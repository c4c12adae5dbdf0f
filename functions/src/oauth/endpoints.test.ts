import { countOperations, REDIRECTS } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import * as oauth from 'oauth4webapi';
import { HOUR } from '../limits';

const site = siteForAllTests();
const INVALID_GRANT = { status: 400, body: { error: 'invalid_grant' } };
const BASIC = { Authorization: `Basic ${btoa('alexa:alexa-demo-secret')}` };

test.each([
  ['alexa', oauth.ClientSecretBasic],
  ['google', oauth.ClientSecretPost],
] as const)('oauth4webapi completes the life of a link as %s', async (assistant, method) => {
  const server = {
    issuer: site.origin,
    token_endpoint: `${site.origin}/oauth/token`,
    introspection_endpoint: `${site.origin}/oauth/introspect`,
    revocation_endpoint: `${site.origin}/oauth/revoke`,
    userinfo_endpoint: `${site.origin}/oauth/userinfo`,
  };
  const client = { client_id: assistant };
  const caller = [server, client, method(`${assistant}-demo-secret`)] as const;
  const http = { [oauth.allowInsecureRequests]: true };
  const introspect = async (token: string) =>
    oauth.processIntrospectionResponse(
      server,
      client,
      await oauth.introspectionRequest(...caller, token, http),
    );
  const refresh = async (token: string) =>
    oauth.processRefreshTokenResponse(
      server,
      client,
      await oauth.refreshTokenGrantRequest(...caller, token, http),
    );

  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const codeChallenge = await oauth.calculatePKCECodeChallenge(verifier);
  const request = { state, codeChallenge, codeChallengeMethod: 'S256' };
  const login = await site.client.login({ assistant, request });
  const { redirect } = await site.client.consent(login, { assistant, locations: ['office'] });
  const answer = oauth.validateAuthResponse(server, client, new URL(redirect!), state);
  const exchange = await oauth.authorizationCodeGrantRequest(
    ...caller,
    answer,
    REDIRECTS[assistant],
    verifier,
    http,
  );
  const first = await oauth.processAuthorizationCodeResponse(server, client, exchange);
  const { access_token: token } = await refresh(first.refresh_token!);

  expect(await introspect(token)).toEqual({
    active: true,
    sub: 'demo-owner',
    link_id: expect.any(String),
    client_id: assistant,
    exp: expect.closeTo((Date.now() + HOUR) / 1000, -3),
    locations: ['office'],
  });
  const userinfo = await oauth.userInfoRequest(server, client, token, http);
  expect(await oauth.processUserInfoResponse(server, client, 'demo-owner', userinfo)).toMatchObject(
    {
      email: 'owner@example.com',
    },
  );

  await oauth.processRevocationResponse(
    await oauth.revocationRequest(...caller, first.refresh_token!, http),
  );
  expect(await introspect(token)).toEqual({ active: false });
  await expect(refresh(first.refresh_token!)).rejects.toMatchObject({ error: 'invalid_grant' });
});

describe('refresh', () => {
  test('can be repeated, and every access token stays valid for its hour', async () => {
    const tokens = await site.client.link();
    const [one, two] = [await site.client.refresh(tokens), await site.client.refresh(tokens)];

    expect(two.headers.get('Cache-Control')).toBe('no-store');
    expect(two.body).toMatchObject({ refresh_token: tokens.refresh_token, expires_in: 3600 });
    expect(two.body.access_token).not.toBe(one.body.access_token);
    for (const each of [tokens, one.body, two.body]) {
      expect(await site.client.introspect(each)).toMatchObject({ active: true });
    }
    site.clock.ahead = HOUR;
    expect(await site.client.introspect(two.body)).toEqual({ active: false });
  });

  test('works after 200 idle days', async () => {
    const tokens = await site.client.link();
    site.clock.ahead = 200 * 24 * HOUR;
    const { body } = await site.client.refresh(tokens);
    expect(await site.client.introspect(body)).toMatchObject({ active: true });
  });

  test("refuses the other assistant's token, and an access token", async () => {
    const tokens = await site.client.link();
    expect(await site.client.refresh(tokens, 'google')).toMatchObject(INVALID_GRANT);
    const mistaken = { refresh_token: tokens.access_token };
    expect(await site.client.refresh(mistaken)).toMatchObject(INVALID_GRANT);
  });

  test('costs one read and one write once the link is in use, however many locations the link has', async () => {
    const tokens = await site.client.link({ locations: ['home', 'cabin', 'office'] });
    await site.client.introspect(tokens);
    const locationReads = jest.spyOn(site.backend.locations, 'withIds');
    const operations = countOperations(site.backend.store);
    await site.client.refresh(tokens);

    expect(operations).toEqual({ reads: 1, writes: 1, queries: 0 });
    expect(locationReads).not.toHaveBeenCalled();
  });

  test('accepts both secrets of a rotation, and logs which one came', async () => {
    const { refresh_token } = await site.client.link();
    const fields = { grant_type: 'refresh_token', refresh_token, client_secret: 'the-next-one' };
    expect((await site.client.oauth('token', 'alexa', fields)).status).toBe(401);

    jest.replaceProperty(site.backend.secrets, 'alexa', ['the-next-one', 'alexa-demo-secret']);
    expect((await site.client.oauth('token', 'alexa', fields)).status).toBe(200);
    expect((await site.client.refresh({ refresh_token })).status).toBe(200);
    expect(site.lastLog()).toMatchObject({ secretNumber: 2 });
  });
});

test.each([
  ['grant_type=authorization_code&code=nope&unknown=1', 400, 'invalid_grant'],
  ['grant_type=authorization_code&code=', 400, 'invalid_request'],
  ['grant_type=authorization_code&code=a&code=b', 400, 'invalid_request'],
  ['code=nope', 400, 'invalid_request'],
  ['grant_type=password', 400, 'unsupported_grant_type'],
  ['grant_type=refresh_token&refresh_token=a&client_secret=again', 400, 'invalid_request'],
  ['grant_type=refresh_token&refresh_token=a&client_id=google', 401, 'invalid_client'],
])('the token endpoint answers %s with %i %s', async (query, status, error) => {
  const init = { method: 'POST', headers: BASIC, body: new URLSearchParams(query) };
  const reply = await site.client.send('/oauth/token', init);

  expect([reply.status, reply.body]).toEqual([status, { error }]);
  expect(reply.headers.has('WWW-Authenticate')).toBe(status === 401);
});

test('a wrong method, path, type or size is refused in JSON', async () => {
  const statusOf = async (path: string, init?: RequestInit) =>
    (await site.client.send(path, init)).status;

  expect(await statusOf('/oauth/token?grant_type=refresh_token')).toBe(405);
  expect(await statusOf('/oauth/constructor')).toBe(404);
  expect(await statusOf('/oauth/token', { method: 'POST', headers: BASIC, body: '{}' })).toBe(400);
  expect((await site.client.refresh({ refresh_token: 'x'.repeat(33_000) })).status).toBe(413);
});

test('introspection needs credentials, and tells only the own client and the device cloud', async () => {
  const tokens = await site.client.link();
  const anonymous = { token: tokens.access_token, client_secret: '' };

  expect((await site.client.oauth('introspect', 'device-cloud', anonymous)).status).toBe(401);
  expect(await site.client.introspect(tokens, 'google')).toEqual({ active: false });
  expect(await site.client.introspect({ access_token: tokens.refresh_token })).toEqual({
    active: false,
  });
  expect((await site.client.refresh(tokens, 'device-cloud')).body).toEqual({
    error: 'unauthorized_client',
  });
});

test("revocation ends only the caller's own link, and answers 200 for any token", async () => {
  const [first, second] = [await site.client.link(), await site.client.link()];
  const revoke = async (client: string, token: string) =>
    (await site.client.oauth('revoke', client, { token })).status;

  expect(await revoke('alexa', 'unknown')).toBe(200);
  expect(await revoke('google', second.refresh_token)).toBe(200);
  expect(await revoke('alexa', first.access_token)).toBe(200);
  expect(await site.client.refresh(first)).toMatchObject(INVALID_GRANT);
  expect((await site.client.refresh(second)).status).toBe(200);
});

test('userinfo refuses a token that is missing or dead', async () => {
  for (const headers of [undefined, { Authorization: 'Bearer nope' }]) {
    const reply = await site.client.send('/oauth/userinfo', { headers });
    expect(reply.status).toBe(401);
    expect(reply.headers.get('WWW-Authenticate')).toContain('invalid_token');
  }
});

test.each(['storage', 'identity'])(
  'an outage of %s answers 503, and loses nothing',
  async (piece) => {
    const { client, backend } = site;
    const [tokens, code] = [await client.link(), await client.code()];
    const outage = new Error('unreachable');
    if (piece === 'storage') {
      jest.spyOn(backend.store, 'get').mockRejectedValue(outage);
      jest.spyOn(backend.store, 'transact').mockRejectedValue(outage);
    } else {
      jest.spyOn(backend.identity, 'findAccount').mockRejectedValue(outage);
      jest.spyOn(backend.identity, 'checkPassword').mockRejectedValue(outage);
    }
    const unavailable = { status: 503, body: { error: 'temporarily_unavailable' } };

    expect(await client.refresh(tokens)).toMatchObject(unavailable);
    expect(await client.exchange(code)).toMatchObject(unavailable);
    expect(await client.introspect(tokens)).toEqual(unavailable.body);
    await expect(client.login()).rejects.toThrow('answered 503');
    expect(site.lastLog()).toMatchObject({
      severity: 'ERROR',
      step: 'login',
      reason: 'unreachable',
    });

    jest.restoreAllMocks();
    expect((await client.refresh(tokens)).status).toBe(200);
    expect((await client.exchange(code)).status).toBe(200);
  },
);
