import type { RawData, Rig } from '@porchlight/local/testing';
import { customerData, eraseCustomer } from '@porchlight/tools/records';
import { endLink, forgetUser } from '../../links/end-links';
import { importLinks, type OldLink } from '../../links/import-links';
import { summaries } from '../../links/links';
import { checkAccessToken } from '../../links/standing';
import { exchangeCode } from '../../oauth/exchange-code';
import { refresh } from '../../oauth/grants';
import { digest } from '../../tokens';
import type { Kind, Link } from '../records';
import type { Store } from '../store';
import format1 from './format-1.json';
import { grantRequest } from './grant-request';
import { retryAfterStalls } from './stalls';

const link: Link = {
  assistant: 'alexa',
  userId: 'ann',
  locations: ['a'],
  signedInAt: 1,
  createdAt: 2,
};
const oldLink: OldLink = {
  assistant: 'alexa',
  userId: 'ann',
  token: 'a/b c',
  locations: ['a', 'b'],
};
const frozenCode = 'code=frozen-code&redirect_uri=https://assistant.example/return';

const ledgerOf = (store: Store) => ({ store, log() {}, now: Date.now });

export async function idsOf(store: Store, kind: Kind): Promise<string[]> {
  const ids = [];
  for await (const { id } of store.all(kind)) ids.push(id);
  return ids;
}

/** What both stores must do. */
export function storeSuite(openRig: (raw?: RawData) => Promise<Rig>): void {
  let rig: Rig;
  const open = async (raw?: RawData): Promise<Store> => (rig = await openRig(raw)).store;
  afterEach(() => rig.dispose());

  test('gives a record back as it was put, and nothing for another id or kind', async () => {
    const store = await open();
    const record = { ...link, locations: ['100% घर', '\u0000'] };
    await store.put('links', 'one', record);
    await store.put('accessTokens', 'two', { linkId: 'one', expiresAt: 1_700_000_000_123 });

    expect(await store.get('links', 'one')).toEqual(record);
    expect((await store.get('accessTokens', 'two'))?.expiresAt).toBe(1_700_000_000_123);
    expect(await store.get('links', 'two')).toBeUndefined();
  });

  test('stores a text that was cut in the middle of an emoji', async () => {
    const store = await open();
    const message = { name: 'Ann', email: 'a@b.c', subject: '', receivedAt: 1 };
    await store.put('messages', 'cut', { ...message, message: 'It hums 😀'.slice(0, -1) });

    expect((await store.get('messages', 'cut'))?.message).toMatch(/^It hums .$/u);
  });

  test('writes nothing of a transaction that throws', async () => {
    const store = await open();
    await store.put('links', 'kept', link);
    const failing = store.transact([], (transaction) => {
      transaction.remove('links', 'kept');
      transaction.put('links', 'added', link);
      throw new Error('changed my mind');
    });

    await expect(failing).rejects.toThrow('changed my mind');
    expect(await idsOf(store, 'links')).toEqual(['kept']);
  });

  test('finds only the records that a user has now', async () => {
    const store = await open();
    await store.put('links', 'stays', link);
    await store.put('links', 'moves', link);
    await store.put('links', 'moves', { ...link, userId: 'anne' });

    expect(await store.ofUser('links', 'ann')).toEqual([{ id: 'stays', record: link }]);
    expect(await store.ofUser('codes', 'ann')).toEqual([]);
  });

  test('finds the links that have a location', async () => {
    const store = await open(format1);
    await store.put('links', 'both', { ...link, locations: ['a', 'home'] });
    await store.put('links', 'other', { ...link, locations: ['homestead'] });

    const ids = (await store.linksAt('home')).map(({ id }) => id);
    expect(ids.sort()).toEqual(['both', digest('frozen-refresh-token')].sort());
  });

  test('lists more than a page of records, in the order of their ids', async () => {
    const store = await open();
    const ids = Array.from({ length: 205 }, (_, index) => String(1000 + index));
    await store.transact([], (transaction) => {
      for (const id of ids.toReversed()) transaction.put('endedImports', id, { endedAt: 1 });
    });

    expect(await idsOf(store, 'endedImports')).toEqual(ids);
    const later = [];
    for await (const { id } of store.all('endedImports', '1002')) later.push(id);
    expect(later).toEqual(ids.slice(2));
  });

  test('redeems a code once when it is sent twice at the same moment', async () => {
    const store = await open(format1);
    const uses = [1, 2].map(() => exchangeCode(grantRequest(store, frozenCode)));
    const results = await Promise.allSettled(uses);

    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await idsOf(store, 'links')).toEqual([digest('frozen-refresh-token')]);
  });

  test('loses no link in 1,000 retries, wherever the exchange before had stalled', async () => {
    const store = await open();
    const outcomes = await retryAfterStalls(store, 1000);

    expect(outcomes).toEqual(Array(1000).fill('linked'));
    expect(await idsOf(store, 'links')).toHaveLength(1000);
  }, 300_000);

  test('gives tokens when a commit is run again because its reply was lost', async () => {
    const store = await open(format1);
    const transact = store.transact.bind(store);
    jest
      .spyOn(store, 'transact')
      .mockImplementationOnce((...given) => transact(...given).then(() => transact(...given)));
    const { refresh_token: token } = await exchangeCode(grantRequest(store, frozenCode));
    expect(await store.get('links', digest(token))).toBeDefined();
  });

  test("exports and erases one person's records and messages, and nobody else's", async () => {
    const store = await open(format1);
    const source = {
      ...ledgerOf(store),
      findUsers: async () => new Map(),
      findUserId: async (email: string) =>
        email === 'ann@example.com' ? 'frozen-user' : undefined,
    };
    const message = { name: 'Ann', subject: '', message: '- it hums', receivedAt: 1 };
    await store.put('messages', 'hers', { ...message, email: 'Ann@Example.com' });
    await store.put('messages', 'his', { ...message, email: 'bob@example.com' });
    await store.put('links', 'his', { ...link, userId: 'bob' });

    const held = await customerData(source, 'ann@example.com');
    expect(held).toMatchObject({
      links: [{ locations: ['home'] }],
      codes: [{ assistant: 'alexa' }],
      messages: [{ message: '- it hums' }],
    });
    expect(JSON.stringify(held).match(/[\da-f]{64}/g)).toEqual([digest('frozen-refresh-token')]);
    expect(await eraseCustomer(source, 'ann@example.com')).toEqual(held);
    expect(await customerData(source, 'ann@example.com')).toMatchObject({
      links: [],
      signIns: [],
      codes: [],
      messages: [],
    });
    expect([
      await idsOf(store, 'links'),
      (await customerData(source, 'bob@example.com')).messages.length,
    ]).toEqual([['his'], 1]);
  });

  test('honours the tokens of a store frozen at format 1', async () => {
    const store = await open(format1);
    const request = grantRequest(store, 'refresh_token=frozen-refresh-token');

    expect(await refresh(request)).toMatchObject({ refresh_token: 'frozen-refresh-token' });
    expect(await checkAccessToken(request.backend, 'frozen-access-token')).toMatchObject({
      link: { userId: 'frozen-user', locations: ['home'] },
    });
    expect(summaries(await store.ofUser('links', 'frozen-user'), 1)).toMatchObject([
      { assistant: 'alexa', createdAt: '2023-11-14T22:13:20.000Z' },
    ]);
    const ended = { ...oldLink, token: 'frozen-ended-token' };
    expect(await importLinks(store, [ended], { now: 1 })).toEqual(['ended']);
  });

  test('reports a record of a later format, and does not call it missing', async () => {
    const envelope = { format: 2, data: {} };
    const store = await open({ records: [{ kind: 'links', id: 'newer', envelope }] });

    await expect(store.get('links', 'newer')).rejects.toThrow('has format 2');
  });

  test('forgets every record that names a user', async () => {
    const store = await open(format1);
    await store.put('links', 'other', link);
    await forgetUser(ledgerOf(store), 'frozen-user', 'erased');

    expect(await idsOf(store, 'links')).toEqual(['other']);
    expect([...(await idsOf(store, 'codes')), ...(await idsOf(store, 'signIns'))]).toEqual([]);
  });

  test('imports a link once, and tells a repeat from a conflict', async () => {
    const store = await open();
    const rows: OldLink[] = [
      oldLink,
      { ...oldLink, locations: ['b', 'a', 'a'] },
      { ...oldLink, userId: 'bob' },
      { ...oldLink, assistant: 'google' },
      { ...oldLink, locations: ['a', 'c'] },
    ];
    const rest = ['present', 'conflict', 'conflict', 'wider'];

    expect(await importLinks(store, [oldLink], { now: 1, dryRun: true })).toEqual(['new']);
    expect(await idsOf(store, 'links')).toEqual([]);
    expect(await importLinks(store, rows, { now: 1 })).toEqual(['new', ...rest]);
    expect(await importLinks(store, rows, { now: 2 })).toEqual(['present', ...rest]);
    expect(await refresh(grantRequest(store, 'refresh_token=a%2Fb+c'))).toHaveProperty(
      'access_token',
    );
  });

  test('never revives an imported link that has ended', async () => {
    const store = await open();
    await importLinks(store, [oldLink], { now: 1 });
    await endLink(ledgerOf(store), (await store.ofUser('links', 'ann'))[0], { reason: 'app' });

    expect(await importLinks(store, [oldLink], { now: 3 })).toEqual(['ended']);
    expect(await idsOf(store, 'links')).toEqual([]);
  });
}
