import { DEMO_PROJECT } from '@porchlight/shared/config';
import { startAuthEmulator } from '../auth-emulator/auth-emulator';
import { askWithHeaders, OTHER_SITES } from '../testing/other-sites';
import { siteForAllTests } from '../testing/site';

const site = siteForAllTests();
const ACCOUNTS = `/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts:query`;
const EMULATOR = `/emulator/v1/projects/${DEMO_PROJECT}`;
const OWNER = { authorization: 'Bearer owner', 'content-type': 'application/json' };
const LINK = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };

test.each(OTHER_SITES)('the Auth emulator refuses a page that sends %j', async (headers) => {
  for (const [method, path] of [
    ['POST', ACCOUNTS],
    ['OPTIONS', ACCOUNTS],
    ['GET', `${EMULATOR}/verificationCodes`],
    ['GET', `${EMULATOR}/oobCodes`],
    ['DELETE', `${EMULATOR}/accounts`],
    ['POST', '/securetoken.googleapis.com/v1/token?key=key'],
    ['POST', '/emulator/action?mode=resetPassword&oobCode=x'],
  ]) {
    const reply = await askWithHeaders(method, site.origin + path, { ...OWNER, ...headers });
    expect([path, reply.status, reply.allowedOrigin]).toEqual([path, 403, undefined]);
  }
  expect((await site.client.login()).status).toBe('ok');
});

test("it answers scripts, the site's own pages and the address bar", async () => {
  for (const headers of [
    {},
    { origin: site.origin },
    { origin: site.origin, 'sec-fetch-site': 'same-origin' },
    { 'sec-fetch-site': 'none' },
  ]) {
    const reply = await askWithHeaders('POST', site.origin + ACCOUNTS, { ...OWNER, ...headers });
    expect(reply.text).toContain('owner@example.com');
  }
});

test("a link from elsewhere opens a reset email's page, but not the list of accounts", async () => {
  await site.client.postJson('/identitytoolkit.googleapis.com/v1/accounts:sendOobCode?key=key', {
    requestType: 'PASSWORD_RESET',
    email: 'owner@example.com',
  });
  const { oobCodes } = await (await fetch(`${site.origin}${EMULATOR}/oobCodes`)).json();
  const link = new URL(oobCodes[0].oobLink);
  link.searchParams.delete('newPassword');
  expect(link.origin).toBe(site.origin);
  expect((await askWithHeaders('GET', link.href, LINK)).text).toContain('New password');

  const chooser = `${site.origin}/emulator/auth/handler?apiKey=key&providerId=google.com`;
  expect((await askWithHeaders('GET', chooser, LINK)).status).toBe(403);
  expect((await askWithHeaders('GET', chooser, {})).status).toBe(200);
});

test("the emulator's private port refuses every page, and every name but its own", async () => {
  const emulator = await startAuthEmulator(DEMO_PROJECT, [], async () => {});
  const origin = `http://${await emulator.host}`;
  const strangers = [...OTHER_SITES, LINK, { origin }, { host: 'rebound.example' }];
  const replies = await Promise.all(
    [{}, ...strangers].map((each) =>
      askWithHeaders('POST', origin + ACCOUNTS, { ...OWNER, ...each }),
    ),
  ).finally(emulator.close);

  expect(replies.map(({ status }) => status)).toEqual([200, ...strangers.map(() => 403)]);
});
