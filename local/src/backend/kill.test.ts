import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tokens } from '@porchlight/functions';
import { startTestBackend } from '../testing/backend';
import { startBackendProcess } from '../testing/backend-process';
import { accountsFor, as, LinkClient } from '../testing/link-client';

const dataDir = mkdtempSync(join(tmpdir(), 'porchlight-kill-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

test('SIGKILL amid 1,000 links and refreshes loses no answered token and no account', async () => {
  const accounts = accountsFor(['ann']);
  const doomed = await startBackendProcess({ dataDir, accounts });
  const newcomer = { email: 'new@example.com', password: 'signed-up-just-now' };
  const answered = { links: [] as Tokens[], refreshes: [] as Tokens[] };
  const keep = (list: Tokens[], tokens: Tokens): void => {
    list.push(tokens);
    if (answered.links.length >= 10 && answered.refreshes.length >= 50) void doomed.kill();
  };

  let results;
  try {
    await doomed.client.auth('signUp', newcomer);
    await doomed.client.updateUser('demo-owner', { password: 'changed-before-linking' });
    const first = await doomed.client.link({ password: 'changed-before-linking' });
    const link = async () => keep(answered.links, await doomed.client.link(as('ann')));
    const refresh = async () => keep(answered.refreshes, (await doomed.client.refresh(first)).body);
    results = await Promise.allSettled(
      Array.from({ length: 1000 }, (_, index) => (index % 2 ? link() : refresh())),
    );
  } finally {
    await doomed.kill();
  }
  expect(answered.links.length).toBeGreaterThanOrEqual(10);
  expect(results.some(({ status }) => status === 'rejected')).toBe(true);

  const restarted = await startTestBackend({ dataDir, accounts });
  try {
    const client = new LinkClient(restarted.origin);
    const accessTokens = [...answered.links, ...answered.refreshes];
    const states = await Promise.all(accessTokens.map((tokens) => client.introspect(tokens)));
    const refreshes = await Promise.all(answered.links.map((tokens) => client.refresh(tokens)));
    expect(states.filter(({ active }) => active !== true)).toEqual([]);
    expect(refreshes.filter(({ status }) => status !== 200)).toEqual([]);
    expect((await client.login(newcomer)).status).toBe('ok');
    expect((await client.login()).reason).toBe('bad-credentials');
  } finally {
    await restarted.close();
  }
});
