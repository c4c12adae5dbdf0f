import { join } from 'node:path';
import { importLinks } from '@porchlight/functions';
import {
  askWithHeaders,
  LinkClient,
  startTestBackend,
  type TestBackend,
} from '@porchlight/local/testing';
import { launch, OAuthClient, tokensOf } from '@porchlight/tools/testing';

let site: TestBackend;
let cloud: ReturnType<typeof launch>;
let accessToken: string;

beforeAll(async () => {
  site = await startTestBackend();
  const link = { assistant: 'alexa', userId: 'demo-owner', token: 'old', locations: ['home'] };
  await importLinks(site.backend.store, [link], { now: Date.now() });
  const alexa = new OAuthClient(site.origin, {
    clientId: 'alexa',
    secret: 'alexa-demo-secret',
    sentIn: 'basic',
  });
  ({ accessToken } = tokensOf(await alexa.refresh('old'))!);

  const env = { SITE_URL: site.origin, PORT: '0', DEVICE_CLOUD_SECRET: 'device-cloud-demo-secret' };
  cloud = launch(process.execPath, [join(__dirname, 'device-cloud.js')], { env });
  await cloud.prints('\n');
});
afterAll(() => Promise.all([cloud.stop(), site.close()]));

function ask(location: string, token: string) {
  const [origin] = /http\S+/.exec(cloud.printed.stdout)!;
  const headers = { authorization: `Bearer ${token}` };
  return fetch(`${origin}/locations/${location}/devices`, { headers });
}

test('a linked location is let through', async () => {
  const reply = await ask('home', accessToken);
  expect(await reply.json()).toEqual({ user: 'demo-owner', assistant: 'alexa', location: 'home' });
});

test.each([{ host: 'rebound.example' }, { origin: 'https://other.example' }, { origin: 'null' }])(
  'a web page that sends %j is refused, even with a token',
  async (headers) => {
    const [origin] = /http\S+/.exec(cloud.printed.stdout)!;
    const sent = { authorization: `Bearer ${accessToken}`, ...headers };
    expect((await askWithHeaders('GET', `${origin}/locations/home/devices`, sent)).status).toBe(
      403,
    );
  },
);

test("the user's other location is refused", async () => {
  expect((await ask('cabin', accessToken)).status).toBe(403);
});

test.each(['', 'unknown', 'old'])('"%s" is no access token', async (token) => {
  expect((await ask('home', token)).status).toBe(401);
});

test('an outage is answered with 503, and the token works afterwards', async () => {
  jest.spyOn(site.backend.store, 'get').mockRejectedValueOnce(new Error('Storage is down'));
  expect((await ask('home', accessToken)).status).toBe(503);
  expect((await ask('home', accessToken)).status).toBe(200);
});

async function post(path: string, message: unknown, token = '') {
  const [origin] = /http\S+/.exec(cloud.printed.stdout)!;
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(origin + path, {
    method: 'POST',
    headers,
    body: JSON.stringify(message),
  });
  return { status: reply.status, ...(await reply.json()) };
}

describe('Alexa', () => {
  function direct(
    name: string,
    payload = {},
    { endpointId = 'home-kitchen', token = accessToken } = {},
  ) {
    const header = {
      namespace: name.replace(/\.\w+$/, ''),
      name: name.split('.').at(-1),
      correlationToken: 'c',
    };
    return post('/alexa', {
      directive: { header, payload, endpoint: { endpointId, scope: { token } } },
    });
  }
  const event = (name: string, timestamp: string, token?: string) =>
    post('/alexa', {
      context: { System: { user: { userId: 'amzn1.ask.account.A' } } },
      request: { type: `AlexaSkillEvent.${name}`, timestamp, body: { accessToken: token } },
    });

  test('adjusts a brightness, and reports the state with the correlation token', async () => {
    await direct('Alexa.BrightnessController.SetBrightness', { brightness: 50 });
    await direct('Alexa.BrightnessController.AdjustBrightness', { brightnessDelta: -30 });
    const {
      event: { header },
      context,
    } = await direct('Alexa.ReportState');
    expect(header).toMatchObject({
      namespace: 'Alexa',
      name: 'StateReport',
      payloadVersion: '3',
      correlationToken: 'c',
    });
    expect(context.properties.map(({ value }) => value)).toEqual(['ON', 20, { value: 'OK' }]);
  });

  test.each([
    [
      'NO_SUCH_ENDPOINT',
      () => direct('Alexa.PowerController.TurnOn', {}, { endpointId: 'cabin-porch' }),
    ],
    [
      'INVALID_AUTHORIZATION_CREDENTIAL',
      () => direct('Alexa.PowerController.TurnOn', {}, { token: 'dead' }),
    ],
    [
      'VALUE_OUT_OF_RANGE',
      () => direct('Alexa.BrightnessController.SetBrightness', { brightness: 101 }),
    ],
    ['INVALID_DIRECTIVE', () => direct('Alexa.LockController.Unlock')],
    [
      'ACCEPT_GRANT_FAILED',
      () => direct('Alexa.Authorization.AcceptGrant', { grantee: { token: 'dead' } }),
    ],
    [
      'INTERNAL_ERROR',
      () => (
        jest.spyOn(site.backend.store, 'get').mockRejectedValueOnce(new Error()),
        direct('Alexa.Discovery.Discover')
      ),
    ],
  ])('answers %s', async (type, send) => {
    expect((await send()).event).toMatchObject({
      header: { name: 'ErrorResponse' },
      payload: { type },
    });
  });

  test("a customer's new link ends their last, a late event ends nothing, and disabling ends it", async () => {
    const client = new LinkClient(site.origin);
    const [first, second] = [await client.link(), await client.link()];
    const alive = () =>
      Promise.all([first, second].map(async (tokens) => (await client.introspect(tokens)).active));
    await event('SkillAccountLinked', '2026-01-01T00:00:00Z', first.access_token);
    await event('SkillAccountLinked', '2026-01-03T00:00:00Z', second.access_token);
    await event('SkillDisabled', '2026-01-02T00:00:00Z');
    expect(await alive()).toEqual([false, true]);

    jest.spyOn(site.backend.store, 'get').mockRejectedValueOnce(new Error());
    expect((await event('SkillDisabled', '2026-01-04T00:00:00Z')).status).toBe(503);
    await event('SkillDisabled', '2026-01-04T00:00:00Z');
    expect(await alive()).toEqual([false, false]);

    const overtaken = await client.link();
    await event('SkillAccountLinked', '2026-01-03T12:00:00Z', overtaken.access_token);
    expect(await client.introspect(overtaken)).toEqual({ active: false });
  });
});

test('Google gets a result for each device, and 401 for a dead token', async () => {
  const commands = [
    {
      devices: [{ id: 'home-bedroom' }, { id: 'cabin-porch' }],
      execution: [{ command: 'action.devices.commands.OnOff', params: { on: true } }],
    },
    {
      devices: [{ id: 'home-bedroom' }],
      execution: [{ command: 'action.devices.commands.LockUnlock' }],
    },
  ];
  const message = {
    requestId: 'r',
    inputs: [{ intent: 'action.devices.EXECUTE', payload: { commands } }],
  };
  expect((await post('/google', message, accessToken)).payload.commands).toEqual([
    {
      ids: ['home-bedroom'],
      status: 'SUCCESS',
      states: { online: true, on: true, brightness: 100 },
    },
    { ids: ['cabin-porch'], status: 'ERROR', errorCode: 'deviceNotFound' },
    { ids: ['home-bedroom'], status: 'ERROR', errorCode: 'functionNotSupported' },
  ]);
  expect((await post('/google', message, 'dead')).status).toBe(401);
});

test.each(['/alexa', '/google'])('%s answers 400 to what is no message', async (path) => {
  for (const message of [null, {}, 'text'])
    expect((await post(path, message, accessToken)).status).toBe(400);
});
