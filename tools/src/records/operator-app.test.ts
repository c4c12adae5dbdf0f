import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { standInForIdentity } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { getAuth } from 'firebase-admin/auth';
import { operatorApp } from './operator-app';

const site = siteForAllTests();

test.each([
  ['service_account', undefined],
  ['authorized_user', 'demo-porchlight'],
])('with credentials of type %s, Auth is told the quota project %s', async (type, expected) => {
  const identity = await standInForIdentity(site);
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-login-'));
  writeFileSync(join(folder, 'login.json'), JSON.stringify({ type }));
  process.env.GOOGLE_APPLICATION_CREDENTIALS = join(folder, 'login.json');
  // Only so that no token is asked for. Firestore is not used.
  process.env.FIRESTORE_EMULATOR_HOST = identity.host;
  delete process.env.GOOGLE_CLOUD_QUOTA_PROJECT;
  const app = await operatorApp('demo-porchlight');
  delete process.env.GOOGLE_APPLICATION_CREDENTIALS;
  await getAuth(app).getUserByEmail('owner@example.com').finally(identity.close);
  rmSync(folder, { recursive: true });

  expect(identity.seen[0].headers['x-goog-user-project']).toBe(expected);
});
