import { accountsFor, as } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';

const site = siteForAllTests({ accounts: accountsFor(['ann', 'bob', 'cat']) });
const isAlive = async (tokens, client?: string) =>
  (await site.client.refresh(tokens, client)).status === 200;
const endEarlier = ({ code, proof }, locations: string[]) =>
  site.client.call('updateAlexLocationsCall', {
    userId: code,
    proof,
    locations,
    endEarlierLinks: true,
  });

test("a login lists this assistant's earlier links, which stay unless the customer ends them", async () => {
  const { client } = site;
  const first = await client.link({ locations: ['office', 'home'] });
  const google = await client.link({ assistant: 'google' });
  const others = await client.link(as('ann'));
  const second = await client.link({ locations: ['office'] });
  const signedIn = await client.login();
  const since = await client.link();
  expect(signedIn.earlierLinks).toEqual([
    { locations: ['office', 'home'], createdAt: expect.any(String) },
    { locations: ['office'], createdAt: expect.any(String) },
  ]);
  expect(await isAlive(first)).toBe(true);

  const { redirect } = await endEarlier(signedIn, ['office']);
  // The assistant may never redeem the code, and the customer must not then be left with no link.
  expect([await isAlive(first), await isAlive(second)]).toEqual([true, true]);
  const { body: newest } = await client.exchange(new URL(redirect).searchParams.get('code'));
  const alive = [
    isAlive(first),
    isAlive(second),
    isAlive(google, 'google'),
    isAlive(others),
    isAlive(since),
    isAlive(newest),
  ];
  expect(await Promise.all(alive)).toEqual([false, false, true, true, true, true]);
});

test('without the proof they are neither shown nor ended', async () => {
  const tokens = await site.client.link(as('bob'));
  const bare = await site.client.login({ ...as('bob'), request: null });
  const { code } = await site.client.login(as('bob'));

  expect(bare).not.toHaveProperty('earlierLinks');
  for (const signedIn of [bare, { code, proof: 'guess' }]) {
    expect((await endEarlier(signedIn, ['bob'])).reason).toBe('expired');
  }
  expect(await isAlive(tokens)).toBe(true);
});

test('one that a reset has ended is not shown', async () => {
  await site.client.link(as('cat'));
  await site.client.updateUser('cat', { password: 'a new password' });
  const signedIn = await site.client.login({ ...as('cat'), password: 'a new password' });
  expect([signedIn.status, signedIn.earlierLinks]).toEqual(['ok', undefined]);
});
