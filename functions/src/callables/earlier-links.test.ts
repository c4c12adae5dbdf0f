import { accountsFor, as } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { importLinks } from '../links/import-links';

const FLATS = Array.from({ length: 2000 }, (_, index) => `flat-of-a-landlord-${index}`);
const { users, locations } = accountsFor(['ann', 'bob', 'cat', 'dan', 'eve', 'fay']);
for (const name of FLATS) locations[name] = { name, userDetails: { dan: { role: 1 } } };

const site = siteForAllTests({ accounts: { users, locations } });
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

/** An import has no limit, so it also stands for what an earlier version stored. */
async function storeLinks(userId: string, count: number, locations = [userId]) {
  const tokens = Array.from({ length: count }, (_, index) => `${userId}-token-${index}`);
  const rows = tokens.map((token) => ({ assistant: 'alexa', userId, token, locations }));
  await importLinks(site.backend.store, rows, { now: Date.now() });
  return tokens.map((refresh_token) => ({ refresh_token }));
}

test('500 stored links of 2,000 locations are told in brief, work, and can make way for a new one', async () => {
  const { client } = site;
  const stored = await storeLinks('dan', 500, FLATS);
  const { locations, ...signedIn } = await client.login(as('dan'));
  expect(Object.keys(locations)).toHaveLength(2001);
  expect(JSON.stringify(signedIn).length).toBeLessThan(3000);
  const some = { locations: FLATS.slice(0, 20), moreLocations: 1980 };
  expect(signedIn).toMatchObject({
    earlierLinks: [some, some, some],
    olderLinks: { ...some, count: 497 },
    linkLimit: 100,
  });

  expect((await client.consent(signedIn, as('dan'))).reason).toBe('too-many-links');
  expect([await isAlive(stored[0]), await isAlive(stored[499])]).toEqual([true, true]);

  const { redirect } = await endEarlier(signedIn, ['dan']);
  const { body: newest } = await client.exchange(new URL(redirect).searchParams.get('code'));
  expect([await isAlive(stored[0]), await isAlive(newest)]).toEqual([false, true]);
}, 60_000);

test('the limit counts one assistant, refuses no code that was given, and lifts when a link ends', async () => {
  const { client } = site;
  const consent = async (options = {}) => {
    const { status, reason } = await client.consent(
      await client.login({ ...as('eve'), ...options }),
      { ...as('eve'), ...options },
    );
    return reason ?? status;
  };
  const stored = await storeLinks('eve', 99);
  expect(await client.login(as('eve'))).not.toHaveProperty('linkLimit');
  const codes = [await client.code(as('eve')), await client.code(as('eve'))];
  expect((await client.exchange(codes[0])).status).toBe(200);

  expect([
    await consent(),
    await consent({ request: null }),
    await consent({ assistant: 'google' }),
  ]).toEqual(['too-many-links', 'too-many-links', 'ok']);
  expect((await client.exchange(codes[1])).status).toBe(200);

  for (const { refresh_token: token } of stored.slice(0, 2))
    await client.oauth('revoke', 'alexa', { token });
  expect(await consent()).toBe('ok');
});

test('links that a reset has ended do not count towards the limit', async () => {
  await storeLinks('fay', 100);
  // Firebase dates a password to the second.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  await site.client.updateUser('fay', { password: 'a new password' });
  const bare = await site.client.login({ ...as('fay'), password: 'a new password', request: null });
  expect((await site.client.consent(bare, as('fay'))).status).toBe('ok');
});
