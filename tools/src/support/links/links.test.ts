import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoSecret } from '@porchlight/functions';
import { startTestBackend, type TestBackend } from '@porchlight/functions/testing';
import { runCommand } from '../../../testing/command';
import { locationsOf, OAuthClient, tokensOf } from '../../oauth-client/oauth-client';

const HEADER = 'assistant,user id,refresh token,locations';

let site: TestBackend;
beforeAll(async () => {
  site = await startTestBackend();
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
async function use(clientId: string, refreshToken: string) {
  const client = new OAuthClient(site.origin, {
    clientId,
    secret: demoSecret(clientId),
    sentIn: 'basic',
  });
  const reply = await client.refresh(refreshToken);
  const tokens = tokensOf(reply);
  return tokens ? locationsOf(await client.introspect(tokens.accessToken)) : reply.json.error;
}

test('a dry run foretells the import, whose tokens then refresh on the running site', async () => {
  const filler = Array.from({ length: 600 }, (_, n) => `google,user${n},s3cr3t-${n},home`);
  const file = exportOf([
    'alexa,demo-admin,Atzr|s3cr3t+/=,"home,office,cabin"',
    'siri,demo-admin,s3cr3t-b,home',
    ...filler,
    'alexa,demo-guest,Atzr|s3cr3t+/=,home',
    filler[0]!,
  ]);
  const dry = await links('import', file, '--dry-run');
  expect(await use('alexa', 'Atzr|s3cr3t+/=')).toBe('invalid_grant');
  const real = await links('import', file);

  for (const { code, stdout, stderr } of [dry, real]) {
    expect(stdout).toMatch(/Row 3: its assistant.*\nRow 604: its token is already taken/);
    expect(stdout).toMatch(/: 601\nAlready there: 1\n.*: 0\nBad rows: 2\n/);
    expect(stdout + stderr).not.toContain('s3cr3t');
    expect(code).toBe(1);
  }
  // The old server's list does not give the user a location in which they have no role.
  expect(await use('alexa', 'Atzr|s3cr3t+/=')).toEqual(['home', 'office']);
  expect(await use('google', 'Atzr|s3cr3t+/=')).toBe('invalid_grant');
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
  expect(stdout).toMatch(/\n\w{8} {2}google +\d{4}-\d\d-\d\d \d\d:\d\d {2}home, cabin\n/);

  await links('revoke', 'owner@example.com', '--assistant', 'google');
  await links('revoke', 'owner@example.com', '--link', /(\w{8}) {2}alexa.*cabin/.exec(stdout)![1]!);
  expect(await use('alexa', 'kitchen')).toEqual(['home']);

  const again = await links('import', file);
  expect(again.stdout).toMatch(/Imported: 0\nAlready there: 1\nEnded since.*: 2\n/);
  expect([await use('google', 'hall'), await use('alexa', 'porch')]).toEqual([
    'invalid_grant',
    'invalid_grant',
  ]);

  await links('revoke', 'owner@example.com');
  expect(await use('alexa', 'kitchen')).toBe('invalid_grant');
});

test.each([
  [['revoke', 'nobody@example.com'], 'No account has the email nobody@example.com'],
  [['import', 'absent.csv'], 'Cannot import absent.csv: there is no such file'],
])('%j fails and names the cause', async (args, cause) => {
  expect(await links(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test('a file larger than the heap imports, with progress', async () => {
  const file = join(site.dataDir, 'large.jsonl');
  const lines = Array.from({ length: 10_000 }, (_, n) => {
    const token = String(n).padEnd(8000, 'x');
    return JSON.stringify({ assistant: 'alexa', uid: `user${n}`, token, locations: ['home'] });
  });
  writeFileSync(file, lines.join('\n'));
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
    /a{8} .* home {2}\(stale: not refreshed since 2020-05-06\)\nb{8} .* home\n/,
  );
});
