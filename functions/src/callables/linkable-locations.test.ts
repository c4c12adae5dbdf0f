import { accountsFor, as } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';

const site = siteForAllTests({ accounts: { users: accountsFor(['ann']).users } });
const shown = { release: 'r1', reference: '7K2M-9QXD' };
const lastLine = () => JSON.parse(site.logs.at(-1));

test.each([
  ['guest', { outcome: 'refused', reason: 'no-linkable-role' }],
  ['ann', { outcome: 'refused', reason: 'no-role' }],
  ['owner', { outcome: 'ok', reason: undefined }],
])("%s's login and the app's list are logged as %j", async (name, expected) => {
  const { email } = as(name);
  expect((await site.client.login({ email, shown })).status).toBe('ok');
  const { outcome, reason, reference } = lastLine();
  expect({ outcome, reason, reference }).toEqual({ ...expected, reference: '7K2M-9QXD' });

  const account = { email, password: 'porchlight-demo', returnSecureToken: true };
  const { idToken } = await site.client.auth('signInWithPassword', account);
  await site.client.call('listLinkableLocations', null, { Authorization: `Bearer ${idToken}` });
  expect([lastLine().step, lastLine().reason]).toEqual(['list-locations', expected.reason]);
});

test('so is a new Google account, which is a member of nothing', async () => {
  const { idToken } = await site.client.socialSignIn('google.com', 'a-stranger');
  await site.client.call('thirdPartyLoginWithGoogle', { idToken });
  expect(lastLine()).toMatchObject({ step: 'social-login', reason: 'no-role' });
});
