import { join } from 'node:path';
import { openRecords } from '@porchlight/functions';
import { startTestBackend, type TestBackend } from '@porchlight/functions/testing';
import { launch, OAuthClient, tokensOf } from '@porchlight/tools/testing';

let site: TestBackend;
let cloud: ReturnType<typeof launch>;
let accessToken: string;

beforeAll(async () => {
  site = await startTestBackend();
  const records = await openRecords(site, { production: false });
  await records.importLinks([
    { assistant: 'alexa', userId: 'demo-owner', token: 'old', locations: ['home'] },
  ]);
  await records.close();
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
