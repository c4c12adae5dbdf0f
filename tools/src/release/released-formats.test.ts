import { LinkClient } from '@porchlight/local/testing';
import { RELEASED } from '../../testing/released';
import { startSite, type TestSite } from '../../testing/site';

let site: TestSite;
let client: LinkClient;

beforeAll(async () => {
  site = await startSite({ withReleasedData: true });
  client = new LinkClient(site.environment.origins.shell);
}, 300_000);
afterAll(() => site.stop());

test.each([
  ['alexa', 'demo-owner', ['cabin', 'home']],
  ['google', 'kept', ['loft']],
])('a link that %s made before still refreshes', async (assistant, sub, locations) => {
  const refresh_token = RELEASED.refreshTokens[assistant];
  const { status, body } = await client.refresh({ refresh_token }, assistant);
  expect(status).toBe(200);
  const link = await client.introspect(body);
  expect(link).toMatchObject({ active: true, sub });
  expect([...link.locations].sort()).toEqual(locations);
});

test('its accounts still sign in, and its messages are still there', async () => {
  const login = await client.login({ email: 'kept@example.com', password: 'kept-password' });
  expect(Object.keys(login.locations)).toEqual(['loft']);
  expect((await site.run(['messages'])).stdout).toContain('A message in format 1');
});

test('its Alexa release stays in the history, and a command that would run it says what to do', async () => {
  const releases = async () => JSON.parse((await site.run(['releases', '--json'])).stdout).alexa;
  const before = await releases();
  expect(before.history).toContainEqual(
    expect.objectContaining({ release: RELEASED.alexaRelease }),
  );
  for (const args of [
    ['rollback', 'alexa'],
    ['promote', 'alexa', RELEASED.alexaRelease],
  ]) {
    expect(await site.run(args)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`alexa ${RELEASED.alexaRelease} .+ release it again`),
    });
  }
  expect(await releases()).toEqual(before);
});
