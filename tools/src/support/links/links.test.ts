import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoSecret, locationsOf, OAuthClient, openLocalStore, tokensOf } from '@porchlight/local';
import {
  accountsFor,
  LinkClient,
  startTestBackend,
  type TestBackend,
} from '@porchlight/local/testing';
import { runCommand } from '../../../testing/command';

const HEADER = 'assistant,user id,refresh token,locations';

let site: TestBackend;
beforeAll(async () => {
  site = await startTestBackend({ accounts: accountsFor(['bob', 'eve']) });
});
afterAll(() => site.close());

function links(...args: string[]) {
  return runCommand(['links', ...args, '--data', site.dataDir]);
}

function exportOf(rows: string[]) {
  const file = join(site.dataDir, 'export.csv');
  writeFileSync(file, [HEADER, ...rows].join('\n'));
  return file;
}

/** The locations that a refresh token leads to, or the token endpoint's error. */
async function coverageOf(clientId: string, refreshToken: string, { origin } = site) {
  const client = new OAuthClient(origin, {
    clientId,
    secret: demoSecret(clientId),
    sentIn: 'basic',
  });
  const reply = await client.refresh(refreshToken);
  const tokens = tokensOf(reply);
  return tokens ? locationsOf(await client.introspect(tokens.accessToken)) : reply.json.error;
}

test('a dry run foretells the import, whose tokens then refresh on the running site', async () => {
  const filler = Array.from({ length: 600 }, (_, n) => `google,demo-guest,s3cr3t-${n},home`);
  const file = exportOf([
    'alexa,demo-admin,Atzr|s3cr3t+/=,"home,office,cabin"',
    'siri,demo-admin,s3cr3t-b,home',
    ...filler,
    'alexa,demo-guest,Atzr|s3cr3t+/=,home',
    filler[0]!,
    'alexa,nobody,s3cr3t-c,home',
  ]);
  const dry = await links('import', file, '--dry-run');
  expect(await coverageOf('alexa', 'Atzr|s3cr3t+/=')).toBe('invalid_grant');
  const real = await links('import', file);

  for (const { code, stdout, stderr } of [dry, real]) {
    expect(stdout).toMatch(/Row 3: its assistant.*\nRow 604: its token is already taken/);
    expect(stdout).toContain('Row 606: no account in Firebase Auth has its user id');
    expect(stdout).toMatch(/: 601\nAlready there: 1\n.*: 0\nBad rows: 3\n/);
    expect(stdout + stderr).not.toContain('s3cr3t');
    expect(code).toBe(1);
  }
  // The old server's list does not give the user a location in which they have no role.
  expect(await coverageOf('alexa', 'Atzr|s3cr3t+/=')).toEqual(['home', 'office']);
  expect(await coverageOf('google', 'Atzr|s3cr3t+/=')).toBe('invalid_grant');
  const stored = readFileSync(join(site.dataDir, 'backend/records/data.mdb'));
  expect([stored.includes('demo-admin'), stored.includes('s3cr3t')]).toEqual([true, false]);
});

test('support lists and ends links, and a second import revives none', async () => {
  const file = exportOf([
    'alexa,demo-owner,kitchen,home',
    'alexa,demo-owner,porch,cabin',
    'google,demo-owner,hall,home;cabin',
  ]);
  expect((await links('import', file)).code).toBe(0);
  const { stdout } = await links('list', ' Owner@Example.com');
  expect(stdout).toMatch(/\n\w{64} {2}google +\d{4}-\d\d-\d\d \d\d:\d\d {2}home, cabin\n/);

  await links('revoke', 'owner@example.com', '--assistant', 'google');
  await links(
    'revoke',
    'owner@example.com',
    '--link',
    /(\w{64}) {2}alexa.*cabin/.exec(stdout)![1]!,
  );
  expect(await coverageOf('alexa', 'kitchen')).toEqual(['home']);

  const again = await links('import', file);
  expect(again.stdout).toMatch(/Imported: 0\nAlready there: 1\nEnded since.*: 2\n/);
  expect([await coverageOf('google', 'hall'), await coverageOf('alexa', 'porch')]).toEqual([
    'invalid_grant',
    'invalid_grant',
  ]);

  await links('revoke', 'owner@example.com');
  expect(await coverageOf('alexa', 'kitchen')).toBe('invalid_grant');
});

test('a second import narrows links, never widens one, and names those that are gone', async () => {
  const [narrowed, swapped, gone] = ['alexa,demo-admin,n', 'alexa,demo-admin,s', 'alexa,ann,g'];
  const first = [`${narrowed},home;office`, `${swapped},home`, `${gone},ann`];
  const dataDir = join(site.dataDir, 'moved');
  const moved = await startTestBackend({ dataDir, accounts: accountsFor(['ann']) });
  const imports = (rows: string[], ...more: string[]) =>
    runCommand(['links', 'import', exportOf(rows), '--data', dataDir, ...more]);
  const covers = () =>
    Promise.all(['n', 's', 'g'].map((token) => coverageOf('alexa', token, moved)));
  try {
    await imports(first);
    const second = [`${narrowed},office`, `${swapped},office`];
    expect((await imports(second, '--dry-run', '--end-missing')).stdout).toContain('To narrow: 2');
    for (const unclear of ['alexa,demo-admin,n,', `${narrowed},home`]) {
      const { stdout } = await imports([...second, unclear], '--end-missing');
      expect(stdout).toContain('No earlier link is narrowed or ended');
    }
    expect(await covers()).toEqual([['home', 'office'], ['home'], ['ann']]);

    const { stdout } = await imports(second);
    expect(stdout).toMatch(/^Row 3: .*never widens/m);
    expect(stdout).toMatch(/^Link \w{64} \(alexa, user ann\) is not in this file$/m);
    expect(await covers()).toEqual([['office'], [], ['ann']]);

    expect((await imports(first.slice(0, 2), '--end-missing')).stdout).toContain('Bad rows: 2');
    expect(await covers()).toEqual([['office'], [], 'invalid_grant']);
  } finally {
    await moved.close();
  }
});

test('a link has one id in the list, the export, introspection and both ways to revoke', async () => {
  const client = new LinkClient(site.origin);
  const bob = { email: 'bob@example.com', locations: ['bob'] };
  const tokens = [await client.link(bob), await client.link(bob)];
  const ids = await Promise.all(
    tokens.map(async (each) => (await client.introspect(each)).link_id),
  );
  const listed = (await links('list', bob.email)).stdout.match(/^\w{64}/gm);
  const exported = await runCommand(['customer', 'export', bob.email, '--data', site.dataDir]);
  expect([listed, JSON.parse(exported.stdout).links.map(({ id }) => id)]).toEqual([ids, ids]);

  await client.oauth('revoke', 'device-cloud', { link_id: listed[0] });
  expect((await links('revoke', bob.email, '--link', ids[1])).code).toBe(0);
  for (const each of tokens) expect((await client.refresh(each)).status).toBe(400);
});

test("support lists a location's links, and takes it from every customer", async () => {
  const client = new LinkClient(site.origin);
  const admin = { email: 'admin@example.com', locations: ['office'] };
  const [both, only] = [
    await client.link({ locations: ['office', 'cabin'] }),
    await client.link(admin),
  ];
  const underWay = await client.code(admin);
  const { stdout } = await links('list', '--location', 'office');
  expect(stdout).toMatch(/^\w{64} {2}owner@example.com +alexa .* office, cabin$/m);
  expect(stdout).toMatch(/^\w{64} {2}admin@example.com +alexa .* office$/m);

  await links('revoke', '--location', 'office');
  expect(await coverageOf('alexa', both.refresh_token)).toEqual(['cabin']);
  expect(await coverageOf('alexa', only.refresh_token)).toBe('invalid_grant');
  expect((await client.exchange(underWay)).status).toBe(400);
});

test("after a restore, the log ends again what had ended, whoever's ending it was", async () => {
  const [dataDir, backup] = [join(site.dataDir, 'live'), join(site.dataDir, 'backup')];
  let live = await startTestBackend({ dataDir });
  let client = new LinkClient(live.origin);
  const revoked = await client.link({ email: 'admin@example.com' });
  const [unlinked, narrowed] = [
    await client.link(),
    await client.link({ locations: ['home', 'cabin'] }),
  ];
  await live.close();
  cpSync(dataDir, backup, { recursive: true });

  live = await startTestBackend({ dataDir });
  client = new LinkClient(live.origin);
  const { link_id } = await client.introspect(revoked);
  await runCommand(['links', 'revoke', 'admin@example.com', '--data', dataDir]);
  await client.oauth('revoke', 'alexa', { token: unlinked.refresh_token });
  await runCommand(['links', 'revoke', '--location', 'cabin', '--data', dataDir]);
  await live.close();
  const log = join(dataDir, 'backend/endings.log');
  expect(readFileSync(log, 'utf8')).toContain(link_id);

  const restored = await startTestBackend({ dataDir: backup });
  try {
    const since = await new LinkClient(restored.origin).link({ email: 'admin@example.com' });
    const { stdout } = await runCommand(['links', 'reapply', log, '--data', backup]);
    expect(stdout).toMatch(/: 3\n$/);
    const uses = [revoked, unlinked, narrowed, since].map((each) =>
      coverageOf('alexa', each.refresh_token, restored),
    );
    expect(await Promise.all(uses)).toEqual(['invalid_grant', 'invalid_grant', ['home'], ['home']]);
  } finally {
    await restored.close();
  }
});

test.each([
  [['revoke'], "Give a customer's email, --location"],
  [['revoke', 'owner@example.com', '--location', ''], 'The location is empty'],
  [['revoke', 'owner@example.com', '--link', ''], 'The link is empty'],
  [['revoke', '', '--location', 'home'], 'The email is empty'],
  [['revoke', 'owner@example.com', '--link', 'abcd1234'], 'There is no link "abcd1234"'],
  [['reapply', __filename], 'it holds no endings'],
  [['revoke', 'nobody@example.com'], 'No account has the email nobody@example.com'],
  [['import', 'absent.csv'], 'Cannot import absent.csv: there is no such file'],
])('%j fails and names the cause', async (args, cause) => {
  expect(await links(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test('a file larger than the heap imports, with progress', async () => {
  const file = join(site.dataDir, 'large.jsonl');
  const lines = Array.from({ length: 10_000 }, (_, n) => {
    const token = String(n).padEnd(8000, 'x');
    return JSON.stringify({ assistant: 'alexa', uid: 'demo-owner', token, locations: ['home'] });
  });
  writeFileSync(file, lines.join('\n'));
  await openLocalStore(join(site.dataDir, 'large')).close();
  const args = ['links', 'import', file, '--data', join(site.dataDir, 'large')];
  const { code, stdout, stderr } = await runCommand(args, {
    env: { NODE_OPTIONS: '--max-old-space-size=64' },
  });
  expect(stdout).toContain('Imported: 10000\n');
  expect(stderr).toMatch(/^\d\d% read, at row \d+$/m);
  expect(code).toBe(0);
});

test('a link that its assistant has long stopped refreshing is listed as stale', async () => {
  const link = {
    assistant: 'alexa',
    userId: 'demo-admin',
    locations: ['home'],
    signedInAt: 1,
    createdAt: 1,
  };
  await site.backend.store.put('links', 'a'.repeat(64), {
    ...link,
    refreshedAt: Date.UTC(2020, 4, 6),
  });
  await site.backend.store.put('links', 'b'.repeat(64), { ...link, refreshedAt: Date.now() });
  const { stdout } = await links('list', 'admin@example.com');
  expect(stdout).toMatch(
    /a{64} .* home {2}\(stale: not refreshed since 2020-05-06\)\nb{64} .* home\n/,
  );
});

test('the list shows what a token would get now, and ends nothing', async () => {
  const client = new LinkClient(site.origin);
  const eve = { email: 'eve@example.com', locations: ['eve'] };
  const { refresh_token } = await client.link(eve);
  const listed = async (...args: string[]) =>
    (await links('list', eve.email, ...args)).stdout.match(/(?<=\d\d:\d\d {2}).*/g);
  expect(await listed()).toEqual(['eve']);

  await client.updateUser('eve', { disableUser: true });
  expect(await listed()).toEqual(['none  (suspended: the account is disabled)']);
  await client.updateUser('eve', { disableUser: false });

  await links('import', exportOf(['alexa,eve,partly,eve;home;gone', 'alexa,eve,wholly,home']));
  const stored = { userId: 'eve', locations: ['eve'], signedInAt: 1, createdAt: Date.now() };
  await site.backend.store.put('links', 'c'.repeat(64), { ...stored, assistant: 'siri' });
  expect((await listed()).sort()).toEqual([
    'eve',
    'eve  (no access to home, gone)',
    'none  (no access to home)',
    'none  (suspended: the config lacks this assistant)',
  ]);
  expect(await site.backend.store.ofUser('links', 'eve')).toHaveLength(4);
  expect([await coverageOf('alexa', 'partly'), await coverageOf('alexa', 'wholly')]).toEqual([
    ['eve'],
    [],
  ]);

  await client.updateUser('eve', { password: 'another-password' });
  expect((await listed())[0]).toBe('none  (ended: the password was reset)');
  const lenient = join(site.dataDir, 'lenient.json');
  writeFileSync(lenient, '{"linking": {"endLinksOnPasswordReset": false}}');
  expect((await listed('--config', lenient))[0]).toBe('eve');
  expect(await coverageOf('alexa', refresh_token)).toBe('invalid_grant');
});
