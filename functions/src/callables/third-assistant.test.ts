import { REDIRECTS } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';

const site = siteForAllTests({ config: { assistants: { ifttt: {} } } });
const ifttt = { assistant: 'ifttt' };

test('links, and its link is logged, listed by the device cloud and refreshed under its own id', async () => {
  await site.client.login(ifttt);
  expect(site.lastLog()).toMatchObject({ step: 'login', assistant: 'ifttt', outcome: 'ok' });
  const tokens = await site.client.link(ifttt);
  expect(await site.client.introspect(tokens)).toMatchObject({
    active: true,
    client_id: 'ifttt',
    locations: ['home'],
  });
  expect((await site.client.refresh(tokens, 'ifttt')).status).toBe(200);
});

test.each([
  ['ifttt', 'alexa'],
  ['google', 'ifttt'],
])("%s's sign-in, code and tokens are of no use to %s", async (assistant, other) => {
  const { client } = site;
  const signIn = await client.login({ assistant });
  expect(await client.consent(signIn, { assistant: other })).toMatchObject({ reason: 'expired' });
  const request = { redirectUri: REDIRECTS[other] };
  expect(await client.login({ assistant, request })).toMatchObject({ reason: 'bad-request' });

  const code = await client.code({ assistant });
  const stolen = await client.exchange(code, { redirect_uri: REDIRECTS[assistant] }, other);
  expect(stolen.body).toMatchObject({ error: 'invalid_grant' });
  const { body: tokens } = await client.exchange(code, {}, assistant);
  expect((await client.refresh(tokens, other)).body).toMatchObject({ error: 'invalid_grant' });
  expect(await client.introspect(tokens, other)).toEqual({ active: false });
  await client.oauth('revoke', other, { token: tokens.refresh_token });
  expect(await client.introspect(tokens)).toMatchObject({ active: true });
});

test('the callables that take an id serve Alexa too', async () => {
  const request = { redirectUri: REDIRECTS.alexa, state: 's' };
  const credentials = { email: 'owner@example.com', password: 'porchlight-demo' };
  const signIn = await site.client.call('assistantLogin', {
    assistant: 'alexa',
    ...credentials,
    request,
  });
  expect(await site.client.consent(signIn)).toMatchObject({ status: 'ok' });
});

test.each(['smartthings', 'device-cloud', 'constructor', '__proto__', '', null, ['ifttt']])(
  'refuses the id %j',
  async (assistant) => {
    for (const name of ['assistantLogin', 'assistantSocialLogin', 'assistantConsent']) {
      const reply = await site.client.call(name, { assistant });
      expect(reply).toMatchObject({
        reason: 'bad-input',
        msg: expect.stringContaining('assistant:'),
      });
    }
  },
);

test('its tokens control nothing while it is out of the config, and work again when it is back', async () => {
  const tokens = await site.client.link(ifttt);
  const { policy } = site.backend;
  const { assistants } = policy;
  policy.assistants = { alexa: assistants.alexa, google: assistants.google };
  expect(await site.client.introspect(tokens)).toEqual({ active: false });
  expect((await site.client.refresh(tokens, 'ifttt')).status).toBe(401);
  policy.assistants = assistants;
  expect(await site.client.introspect(tokens)).toMatchObject({ active: true });
});
