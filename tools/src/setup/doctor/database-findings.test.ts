import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolveConfig } from '@porchlight/shared/config';
import { temporaryFolder } from '../../../testing/command';
import { packageRoot } from '../../workspace/package-root';
import { databaseFindings } from './database-findings';
import { examine, formatFindings } from './doctor';

const folder = temporaryFolder();
const config = resolveConfig(
  { firebase: { projectId: 'acme', region: 'europe-west1' } },
  { folder, packageRoot },
);
const APPS = { name: 'projects/acme/databases/(default)', locationId: 'eur3' };
const LINKS = { name: 'projects/acme/databases/assistant-links', locationId: 'eur3' };
let listing: [status: number, body: object];

// Google's APIs, as far as Firebase's own command asks them for a project's databases.
const google = createServer((request, response) => {
  const others = {
    access_token: 'token',
    expires_in: 60,
    permissions: ['datastore.databases.list', 'firebase.projects.get'],
  };
  const [status, body] = request.url === '/v1/projects/acme/databases' ? listing : [200, others];
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
});

beforeAll(async () => {
  await once(google.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${google.address().port}`;
  Object.assign(process.env, {
    FIRESTORE_URL: origin,
    FIREBASE_RESOURCEMANAGER_URL: origin,
    FIREBASE_TOKEN_URL: origin,
    FIREBASE_MOTD_URL: origin,
    FIREBASE_CONFIG_URL: origin,
    FIREBASE_TOKEN: 'a-login',
    XDG_CONFIG_HOME: folder,
    CI: 'true',
    NO_UPDATE_NOTIFIER: '1',
  });
});
afterAll(() => {
  google.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const report = async (isDeploy: boolean) =>
  formatFindings(await databaseFindings(config, { offline: false, isDeploy }));

test("a missing database holds up a deploy, with the command that makes it beside the app's", async () => {
  listing = [200, { databases: [APPS] }];
  expect(await report(true)).toMatch(
    /BLOCKER.*does not exist[^]*firestore:databases:create assistant-links --location eur3 --project acme/,
  );

  listing = [200, { databases: [APPS, LINKS] }];
  expect(await report(true)).toContain('Blockers: 0, warnings: 0');
});

test("with no database at all, doctor names the functions' region", async () => {
  listing = [200, {}];
  expect(await report(false)).toMatch(/BLOCKER[^]*--location europe-west1 /);
});

test('a deploy does not go ahead without having seen the database', async () => {
  listing = [403, { error: { code: 403, message: 'The caller does not have permission' } }];
  expect(await report(true)).toMatch(/BLOCKER.*was not looked for.*\n.*does not have permission/);
});

test('doctor and a deploy of the functions both look', async () => {
  for (const deployables of [undefined, ['functions']]) {
    const findings = await examine(config, deployables, { offline: true });
    expect(formatFindings(findings)).toContain('"assistant-links" was not looked for');
  }
});
