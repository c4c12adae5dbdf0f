import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  accountsFor,
  refusal,
  standInForIdentity,
  type IdentityStandIn,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { digest } from '../tokens';
import { importLinks } from './import-links';

const CROWD = Array.from({ length: 12 }, (_, index) => `user${index}`);
const ODD_IDS = ['x'.repeat(300), '__proto__', 'USER1', 'user1 ', '\ud800', ''];
const OTHERS = ['odd', 'disabled', 'deleted', 'revoked', 'late'];
const site = siteForAllTests({ accounts: accountsFor([...CROWD, ...OTHERS]) });
const ALL_WELL = CROWD.map(() => 200);
let auth: IdentityStandIn;
let lookups: string[][];

const tokenOf = (userId: string) => ({ refresh_token: `for-${digest(userId)}` });
const refresh = (userId: string) => site.client.refresh(tokenOf(userId));

/** Has Auth answer each lookup as `change` says. */
function onLookup(change: (ids: string[], reply: { status: number; body }) => unknown): void {
  auth.change = async ({ localId }, reply) => {
    lookups.push(localId);
    return (await change(localId, reply)) ?? reply;
  };
}

/** The statuses of the crowd, and of those who come in the midst of it. */
async function amidCrowd(...userIds: string[]): Promise<[number[], number[]]> {
  const replies = await Promise.all(CROWD.toSpliced(6, 0, ...userIds).map(refresh));
  const statuses = replies.map(({ status }) => status);
  expect(lookups.some((ids) => ids.length > 1)).toBe(true);
  return [statuses.toSpliced(6, userIds.length), statuses.slice(6, 6 + userIds.length)];
}

beforeAll(async () => {
  auth = await standInForIdentity(site);
  const rows = [...CROWD, ...OTHERS, ...ODD_IDS].map((userId) => ({
    assistant: 'alexa',
    userId,
    token: tokenOf(userId).refresh_token,
    locations: [userId],
  }));
  await importLinks(site.backend.store, rows, { now: Date.now() });
});
beforeEach(() => {
  lookups = [];
  onLookup(() => undefined);
});
afterAll(() => auth.close());

test('in a crowd, a disabled user, a deleted one and a revoked link are stopped at once, and no other', async () => {
  const ended = ['disabled', 'deleted', 'revoked'];
  expect(await amidCrowd(...ended)).toEqual([ALL_WELL, [200, 200, 200]]);
  const { body: tokens } = await refresh('revoked');
  await site.client.updateUser('disabled', { disableUser: true });
  await site.client.oauth('revoke', 'alexa', { token: tokens.refresh_token });
  // As after a bulk deletion, which fires no trigger.
  onLookup((_ids, { body }) => {
    body.users = body.users?.filter(({ localId }) => localId !== 'deleted');
  });

  expect(await Promise.all([amidCrowd(...ended), site.client.introspect(tokens)])).toEqual([
    [ALL_WELL, [503, 400, 400]],
    { active: false },
  ]);
  expect(await site.backend.store.ofUser('links', 'deleted')).toEqual([]);
});

test('a request does not take the answer of a lookup that was sent before it came', async () => {
  const { body: tokens } = await refresh('late');
  let release: () => void;
  onLookup(() => (release ? undefined : new Promise<void>((resolve) => (release = resolve))));
  const early = refresh('late');
  while (!release) await nextTurn();
  await site.client.updateUser('late', { disableUser: true });

  expect(await site.client.introspect(tokens)).toEqual({ active: false });
  release();
  expect(await site.client.introspect((await early).body)).toEqual({ active: false });
});

test("odd ids get nobody else's account, and fail nobody", async () => {
  const [crowd, odd] = await amidCrowd(...ODD_IDS);
  expect(crowd).toEqual(ALL_WELL);
  expect(odd).not.toContain(200);
});

test.each([
  ['refuses', () => refusal('INVALID_LOCAL_ID')],
  ['fails', () => refusal('Internal error', 500)],
  ['garbles', () => ({ status: 200, body: { users: [null, 7] } })],
])('if Auth %s each lookup with one user in it, the rest are served', async (_, answer) => {
  onLookup((ids) => (ids.includes('odd') ? answer() : undefined));
  expect(await amidCrowd('odd')).toEqual([ALL_WELL, [503]]);
  expect(await site.backend.store.ofUser('links', 'odd')).toHaveLength(1);
});

test.each([
  ['resets the connection', () => Promise.reject(new Error('reset'))],
  ['answers 503', () => refusal('The service is currently unavailable.', 503)],
  ['answers 503 with a page', () => ({ status: 503, body: undefined })],
])('if Auth %s, a lookup is sent once more, and no more', async (_, answer) => {
  onLookup(() => (lookups.length === 1 ? answer() : undefined));
  expect([(await refresh('user0')).status, lookups.length]).toEqual([200, 2]);

  onLookup(answer);
  expect([(await refresh('user0')).status, lookups.length]).toEqual([503, 4]);
});

test('a bad record fails only its own user', async () => {
  onLookup((_ids, { body }) => {
    for (const user of body.users) if (user.localId === 'odd') user.providerUserInfo = 7;
  });
  expect(await amidCrowd('odd')).toEqual([ALL_WELL, [503]]);
});

test('a shared lookup that hangs holds up nobody for good', async () => {
  onLookup((ids) => (ids.length > 1 ? new Promise(() => {}) : undefined));
  expect(await amidCrowd()).toEqual([ALL_WELL, []]);
});

test('a shared answer that leaves users out ends no link', async () => {
  onLookup((ids) => (ids.length > 1 ? { status: 200, body: {} } : undefined));
  expect(await amidCrowd()).toEqual([ALL_WELL, []]);
});

test('a spent quota ends no link, and is not asked again for each user', async () => {
  onLookup(() => refusal('QUOTA_EXCEEDED', 429));
  expect(await amidCrowd()).toEqual([CROWD.map(() => 503), []]);
  expect(lookups.flat().filter((id) => CROWD.includes(id))).toHaveLength(CROWD.length);

  onLookup(() => undefined);
  expect(await amidCrowd()).toEqual([ALL_WELL, []]);
});

test("a crowd's tokens all differ, and only their hashes are on the disk", async () => {
  const replies = await Promise.all(Array(13).fill(CROWD).flat().map(refresh));
  const tokens = replies.map(({ body }) => body.access_token);
  const disk = readFileSync(join(site.dataDir, 'backend/records/data.mdb'), 'latin1');

  expect(new Set(tokens).size).toBe(replies.length);
  expect(tokens.filter((token) => !/^[\w-]{43}$/.test(token) || /A{8}/.test(token))).toEqual([]);
  expect(tokens.filter((token) => disk.includes(token) || !disk.includes(digest(token)))).toEqual(
    [],
  );
  expect(disk).not.toContain(tokenOf('user0').refresh_token);
});
