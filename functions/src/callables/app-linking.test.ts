import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { accountsFor, as, countOperations, REDIRECTS } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { AMAZON_TIMEOUTS, DAY, HOUR } from '../limits';
import { s256Challenge } from '../tokens';

const APP = {
  alexa: 'https://app.example/alexa?from=site',
  google: 'https://oauth-redirect.googleusercontent.com/a/com.google.Chromecast',
};
const site = siteForAllTests({
  config: {
    assistants: {
      alexa: { appRedirectUris: [APP.alexa] },
      google: { appRedirectUris: [APP.google] },
    },
  },
  accounts: accountsFor(['ann', 'bob', 'cat', 'dan', 'eve', 'fay', 'gil']),
});

const withToken = (idToken: string) => ({
  call: (name: string, data: unknown) =>
    site.client.call(name, data, { Authorization: `Bearer ${idToken}` }),
});
async function appOf(name: string) {
  const account = {
    email: `${name}@example.com`,
    password: 'porchlight-demo',
    returnSecureToken: true,
  };
  return withToken((await site.client.auth('signInWithPassword', account)).idToken);
}
const wish = (locations: string[], request = {}, assistant = 'alexa') => ({
  assistant,
  locations,
  request: { redirectUri: APP[assistant], ...request },
});

test('the app lists what its user may link, and nothing of other members', async () => {
  const { locations } = await (await appOf('admin')).call('listLinkableLocations', null);
  expect(Object.keys(locations)).toEqual(['home', 'office']);
  expect(Object.keys(locations.home.userDetails)).toEqual(['demo-admin', 'owner']);
  expect((await (await appOf('guest')).call('listLinkableLocations', null)).locations).toEqual({});
});

test('a code for the Alexa app is bound to its address and challenge, and returns its state', async () => {
  const code_verifier = 'v'.repeat(43);
  const request = {
    state: 'a+b &é',
    codeChallenge: s256Challenge(code_verifier),
    codeChallengeMethod: 'S256',
  };
  const { code, redirect } = await (
    await appOf('ann')
  ).call('createAssistantCode', wish(['ann'], request));
  expect(Object.fromEntries(new URL(redirect).searchParams)).toEqual({
    from: 'site',
    state: 'a+b &é',
    code,
    source: 'app',
  });

  expect((await site.client.exchange(code, { code_verifier })).status).toBe(400);
  expect((await site.client.exchange(code, { redirect_uri: APP.alexa })).status).toBe(400);
  const { body } = await site.client.exchange(code, { redirect_uri: APP.alexa, code_verifier });
  expect(await site.client.introspect(body)).toMatchObject({ sub: 'ann', locations: ['ann'] });
});

test('App Flip needs neither state nor PKCE', async () => {
  const { code, redirect } = await (
    await appOf('ann')
  ).call('createAssistantCode', wish(['ann'], {}, 'google'));
  expect(redirect).toBe(`${APP.google}?code=${code}`);
  expect((await site.client.exchange(code, { redirect_uri: APP.google }, 'google')).status).toBe(
    200,
  );
});

test.each([
  ["another user's location", wish(['ann', 'bob']), 'location-denied'],
  ['no location', wish([]), 'no-location'],
  ['a web address', wish(['ann'], { redirectUri: REDIRECTS.alexa }), 'bad-request'],
  ["the other assistant's address", wish(['ann'], { redirectUri: APP.google }), 'bad-request'],
  ['another client id', wish(['ann'], { clientId: 'google' }), 'bad-request'],
  [
    'a plain challenge',
    wish(['ann'], { codeChallenge: 'c'.repeat(43), codeChallengeMethod: 'plain' }),
    'bad-request',
  ],
  ['an unknown assistant', wish(['ann'], { redirectUri: APP.alexa }, 'constructor'), 'bad-input'],
])('%s gets no code', async (_, data, reason) => {
  expect(await (await appOf('ann')).call('createAssistantCode', data)).toMatchObject({
    status: 'error',
    reason,
  });
});

test("the app's address does not serve the web, nor redeem a bare login", async () => {
  expect((await site.client.login({ request: { redirectUri: APP.alexa } })).reason).toBe(
    'bad-request',
  );
  const bare = await site.client.login({ request: null });
  await site.client.consent(bare);
  expect((await site.client.exchange(bare.code, { redirect_uri: APP.alexa })).status).toBe(400);
});

describe.each([
  'listLinkableLocations',
  'createAssistantCode',
  'enableAlexaSkill',
  'updateAssistantLink',
])('%s', (name) => {
  test('answers 401 to a missing, anonymous or revoked ID token', async () => {
    const revoked = await appOf('bob');
    await site.client.updateUser('bob', { validSince: String(Math.floor(Date.now() / 1000) + 5) });
    const anonymous = withToken(
      (await site.client.auth('signUp', { returnSecureToken: true })).idToken,
    );
    for (const app of [withToken(''), anonymous, revoked]) {
      await expect(app.call(name, wish(['bob']))).rejects.toThrow('answered 401');
    }
  });
});

test('an account with a second factor needs a token that has passed it', async () => {
  const before = await appOf('cat');
  await site.client.updateUser('cat', {
    mfa: { enrollments: [{ mfaEnrollmentId: 'phone', phoneInfo: '+15555550100' }] },
  });
  expect((await before.call('createAssistantCode', wish(['cat']))).reason).toBe('second-factor');

  const { mfaPendingCredential } = await site.client.auth('signInWithPassword', {
    email: 'cat@example.com',
    password: 'porchlight-demo',
  });
  const mfa = (step: string, body: object) =>
    site.client.postJson(`/identitytoolkit.googleapis.com/v2/accounts/mfaSignIn:${step}?key=k`, {
      mfaPendingCredential,
      ...body,
    });
  await mfa('start', { mfaEnrollmentId: 'phone' });
  const { sessionInfo, code } = await site.client.lastSms('+15555550100');
  const { body } = await mfa('finalize', { phoneVerificationInfo: { sessionInfo, code } });
  expect((await withToken(body.idToken).call('createAssistantCode', wish(['cat']))).status).toBe(
    'ok',
  );
});

test("the app changes its own user's link, and no other", async () => {
  const tokens = await site.client.link();
  const { link_id: linkId } = await site.client.introspect(tokens);
  const change = async (name: string, locations: string[]) =>
    (await (await appOf(name)).call('updateAssistantLink', { linkId, locations })).reason;

  expect([
    await change('admin', ['office']),
    await change('owner', ['ann']),
    await change('owner', []),
  ]).toEqual(['unknown-link', 'location-denied', 'no-location']);
  expect((await site.client.introspect(tokens)).locations).toEqual(['home']);
  expect(await change('owner', ['cabin', 'office'])).toBeUndefined();
  expect((await site.client.introspect(tokens)).locations).toEqual(['cabin', 'office']);
});

test('only the device cloud ends a link by its id', async () => {
  const tokens = await site.client.link();
  const { link_id } = await site.client.introspect(tokens);
  const revoke = async (client: string, fields: object) =>
    (await site.client.oauth('revoke', client, fields)).status;

  expect([
    await revoke('alexa', { link_id }),
    await revoke('device-cloud', { link_id, token: 'x' }),
    await revoke('device-cloud', { link_id: 'a/b' }),
  ]).toEqual([400, 400, 200]);
  expect((await site.client.refresh({ refresh_token: link_id })).status).toBe(400);
  expect((await site.client.refresh(tokens)).status).toBe(200);
  expect(await revoke('device-cloud', { link_id })).toBe(200);
  expect((await site.client.refresh(tokens)).status).toBe(400);
});

test('a link is stale after 30 days with no refresh, which costs one more write a day', async () => {
  const tokens = await site.client.link(as('dan'));
  await site.client.introspect(tokens);
  const app = await appOf('dan');
  const shown = async () => (await app.call('listAssistantLinks', null)).links[0];
  const operations = countOperations(site.backend.store);
  for (let hour = 1; hour <= 50; hour += 1) {
    site.clock.ahead = hour * HOUR;
    await site.client.refresh(tokens);
  }
  expect(operations.writes).toBe(50 + 2);

  site.clock.ahead = 31 * DAY;
  expect(await shown()).toMatchObject({ stale: false, refreshedAt: expect.any(String) });
  site.clock.ahead = 33 * DAY;
  expect((await shown()).stale).toBe(true);
  await site.client.refresh(tokens);
  expect((await shown()).stale).toBe(false);
});

describe('enabling the skill', () => {
  type Answer = [status: number, body: object] | 'hang' | 'drop';
  const TOKEN = 'api.amazon.com/auth/o2/token';
  const REGIONS = 'api.amazonalexa.com/v1/alexaApiEndpoint';
  const ENABLE = 'api.eu.amazonalexa.com/v1/users/~current/skills/skill/enablement';
  let answers: Record<string, Answer>;
  let asked: { place: string; body: string; authorization?: string }[];
  const amazon = createServer(async (request, response) => {
    const [place, body] = [request.url.slice(1), await text(request)];
    asked.push({ place, body, authorization: request.headers.authorization });
    if (place === ENABLE) {
      const { authCode, redirectUri } = JSON.parse(body).accountLinkRequest;
      await site.client.exchange(authCode, { redirect_uri: redirectUri });
    }
    const answer = answers[place] ?? [403, {}];
    if (answer === 'drop') response.destroy();
    else if (answer !== 'hang')
      response.writeHead(answer[0], { location: '/elsewhere' }).end(JSON.stringify(answer[1]));
  });
  beforeAll(() => once(amazon.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => amazon.close().closeAllConnections());
  beforeEach(() => {
    const standIn = `http://127.0.0.1:${amazon.address().port}`;
    site.backend.policy.skill = { id: 'skill', clientId: 'amazons-id', stage: 'live', standIn };
    asked = [];
    answers = {
      [TOKEN]: [200, { access_token: 'Atza|t' }],
      [REGIONS]: [
        200,
        {
          endpoints: [
            'unlisted.example',
            'api.amazonalexa.com.example',
            'api.fe.amazonalexa.com',
            'https://api.eu.amazonalexa.com',
          ],
        },
      ],
      [ENABLE]: [201, {}],
    };
  });
  async function enable(name: string, more?: object) {
    const app = await appOf(name);
    const reply = await app.call('enableAlexaSkill', {
      code: 'amazons-code',
      locations: [name],
      ...more,
    });
    return { reply, links: (await app.call('listAssistantLinks', null)).links };
  }

  test("tries each of Amazon's own hosts, and keeps the secret from the app and the log", async () => {
    const { reply, links } = await enable('eve');
    expect([reply, links]).toEqual([
      { status: 'ok' },
      [expect.objectContaining({ locations: ['eve'] })],
    ]);
    expect(asked.map(({ place }) => place)).toEqual([
      TOKEN,
      REGIONS,
      ENABLE.replace('.eu.', '.fe.'),
      ENABLE,
    ]);
    expect(Object.fromEntries(new URLSearchParams(asked[0].body))).toEqual({
      grant_type: 'authorization_code',
      code: 'amazons-code',
      redirect_uri: APP.alexa,
      client_id: 'amazons-id',
      client_secret: site.backend.amazonSecret,
    });
    expect([asked[3].authorization, JSON.parse(asked[3].body)]).toEqual([
      'Bearer Atza|t',
      {
        stage: 'live',
        accountLinkRequest: {
          redirectUri: APP.alexa,
          authCode: expect.any(String),
          type: 'AUTH_CODE',
        },
      },
    ]);
    expect(site.logs.join()).not.toMatch(/Atza|amazons-code|demo-secret/);
  });

  test('at the limit of links the app is told so, but a repeat of the last one still succeeds', async () => {
    const { policy } = site.backend;
    const limit = jest.replaceProperty(policy, 'maxLinks', 1);
    const app = await appOf('gil');
    const outcomes = [
      (await enable('gil', { code: 'last' })).reply,
      (await enable('gil', { code: 'last' })).reply,
      (await enable('gil', { code: 'one-more' })).reply,
      await app.call('createAssistantCode', wish(['gil'])),
    ];
    await app.call('unlinkAssistant', { assistant: 'alexa' });
    outcomes.push((await enable('gil', { code: 'one-more' })).reply);
    limit.restore();
    expect(outcomes.map(({ reason, status }) => reason ?? status)).toEqual([
      'ok',
      'ok',
      'too-many-links',
      'too-many-links',
      'ok',
    ]);
  });

  test('a repeat after a lost reply succeeds with no second link, but not for another user', async () => {
    const first = await enable('eve', { code: 'repeated' });
    answers[TOKEN] = [400, { error: 'invalid_grant' }];
    expect(await enable('eve', { code: 'repeated' })).toEqual({
      ...first,
      reply: { status: 'ok' },
    });
    expect((await enable('fay', { code: 'repeated' })).reply.reason).toBe('amazon-code-rejected');
  });

  test('goes on past a region that cannot be reached', async () => {
    answers[ENABLE.replace('.eu.', '.fe.')] = 'drop';
    expect((await enable('eve', { code: 'another' })).reply).toEqual({ status: 'ok' });
  });

  test.each([[{ locations: ['ann'] }], [{ redirectUri: REDIRECTS.alexa }]])(
    'with %j asks Amazon nothing',
    async (more) => {
      expect([(await enable('fay', more)).reply.status, asked]).toEqual(['error', []]);
    },
  );

  test.each<[string, Answer, string]>([
    [TOKEN, [400, { error: 'invalid_grant' }], 'amazon-code-rejected'],
    [TOKEN, [401, { error: 'invalid_client' }], 'amazon-not-set-up'],
    [TOKEN, [307, {}], 'amazon-unavailable'],
    [TOKEN, 'hang', 'amazon-unavailable'],
    [REGIONS, [403, {}], 'amazon-refused'],
    [REGIONS, [200, { endpoints: ['unlisted.example'] }], 'amazon-unavailable'],
    [ENABLE, [400, { message: 'Could not contact provider' }], 'amazon-refused'],
    [ENABLE, [404, {}], 'amazon-not-set-up'],
    [ENABLE, [429, {}], 'amazon-unavailable'],
    [ENABLE, [500, {}], 'amazon-unavailable'],
  ])('when %s answers %j, the app is told %s and has no link', async (place, answer, reason) => {
    if (answer === 'hang') jest.replaceProperty(AMAZON_TIMEOUTS, 'lookUp', 50);
    answers[place] = answer;
    expect(await enable('fay')).toEqual({ reply: expect.objectContaining({ reason }), links: [] });
    expect(asked.map((each) => each.place).join()).not.toMatch(/elsewhere|unlisted/);
  });
});
