import { DEMO_SIGN_IN, type LocalAccounts } from '@porchlight/local';
import { accountsFor, as, REDIRECTS } from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import type { LinkSummary, SignedIn } from '@porchlight/shared/contract';
import { openRecords } from '@porchlight/tools/records';
import { MINUTE } from '../limits';

const NAMES = ['demoted', 'deleted', 'reset', 'kept', 'renamed', 'social', 'app', 'old'];
const site = siteForAllTests({ accounts: accountsFor(NAMES) });
const INVALID_GRANT = { status: 400, body: { error: 'invalid_grant' } };

async function passwordToken(name: string, password = DEMO_SIGN_IN.password): Promise<string> {
  const email = `${name}@example.com`;
  return (await site.client.auth('signInWithPassword', { email, password })).idToken!;
}

describe('a link', () => {
  test('loses a location as soon as its user loses the role', async () => {
    const tokens = await site.client.link(as('demoted'));
    const locations = { demoted: { name: 'Flat', userDetails: { demoted: { role: 3 } } } };
    (site.backend.locations as LocalAccounts).apply({ users: [], locations });

    expect(await site.client.introspect(tokens)).toMatchObject({ active: true, locations: [] });
  });

  test('is removed when the user is deleted, before any assistant calls', async () => {
    const tokens = await site.client.link(as('deleted'));
    await site.client.code(as('deleted'));
    await site.client.auth('delete', { localId: 'deleted' }, { admin: true });

    for (const kind of ['links', 'codes', 'signIns'] as const) {
      expect(await site.backend.store.ofUser(kind, 'deleted')).toEqual([]);
    }
    expect(await site.client.refresh(tokens)).toMatchObject(INVALID_GRANT);
  });

  test('ends at a password reset, as does a linking under way, and a new one lasts', async () => {
    const { client } = site;
    const intruder = as('reset');
    const [tokens, code] = [await client.link(intruder), await client.code(intruder)];
    const login = await client.login(intruder);
    const request = { requestType: 'PASSWORD_RESET', email: intruder.email, returnOobLink: true };
    const { oobCode } = await client.auth('sendOobCode', request, { admin: true });
    await client.auth('resetPassword', { oobCode, newPassword: 'a-new-password' });
    const owners = await client.link({ ...intruder, password: 'a-new-password' });

    expect(await client.refresh(tokens)).toMatchObject(INVALID_GRANT);
    expect(await client.exchange(code)).toMatchObject(INVALID_GRANT);
    expect(await client.consent(login, intruder)).toMatchObject({ reason: 'expired' });
    expect((await client.refresh(owners)).status).toBe(200);
  });

  test('outlives a password reset if the setting says so', async () => {
    site.backend.policy.endLinksOnPasswordReset = false;
    const tokens = await site.client.link(as('kept'));
    await site.client.updateUser('kept', { password: 'a-new-password' });
    expect((await site.client.refresh(tokens)).status).toBe(200);
  });

  test('outlives a change of email, and signing out everywhere', async () => {
    const tokens = await site.client.link(as('renamed'));
    const validSince = String(Math.ceil(Date.now() / 1000) + 60);
    await site.client.updateUser('renamed', { email: 'new@example.com', validSince });
    expect((await site.client.refresh(tokens)).status).toBe(200);
  });

  test('outlives revoked sessions in an account that has no password', async () => {
    const tokens = await site.client.link(as('social'));
    const validSince = String(Math.ceil(Date.now() / 1000) + 60);
    await site.client.updateUser('social', { deleteProvider: ['password'], validSince });
    expect(await site.client.login(as('social'))).toMatchObject({ reason: 'bad-credentials' });
    expect((await site.client.refresh(tokens)).status).toBe(200);
  });

  test('can be imported, listed and revoked while the site runs', async () => {
    const records = await openRecords(site, { production: false });
    const tokens = { refresh_token: 'from the old server' };
    const row = { assistant: 'alexa' as const, userId: 'old', locations: ['old'] };
    const run = records.beginImport();
    await run.add([{ ...row, token: tokens.refresh_token }]);
    await run.close();

    const { body } = await site.client.refresh(tokens);
    expect(await site.client.introspect(body)).toMatchObject({ sub: 'old', locations: ['old'] });
    expect(await records.findUserId(' OLD@example.com')).toBe('old');
    expect(await records.revokeLinks({ userId: 'old' })).toMatchObject([{ assistant: 'alexa' }]);
    expect(await site.client.refresh(tokens)).toMatchObject(INVALID_GRANT);
    await records.close();
  });
});

describe('social sign-in', () => {
  const socialToken = (providerId: string, sub: string) =>
    site.client.socialSignIn(providerId, sub);
  const socialLogin = (payload: object, name = 'thirdPartyLoginWithGoogle') =>
    site.client.call<SignedIn>(name, payload);

  test.each([
    ['google.com', 'alexa', 'thirdPartyLoginWithGoogle'],
    ['apple.com', 'google', 'googleAssistantLoginWithGoogle'],
  ] as const)(
    'by %s links %s, as the user whom the token names',
    async (provider, assistant, name) => {
      const { idToken } = await socialToken(provider, `${provider}-demo-owner`);
      const claims = { email: 'admin@example.com', localId: 'demo-admin' };
      const request = { redirectUri: REDIRECTS[assistant], state: 's' };
      const login = await socialLogin({ ...claims, idToken, request }, name);
      const { redirect } = await site.client.consent(login, { assistant, locations: ['cabin'] });
      const code = new URL(redirect!).searchParams.get('code')!;
      const { body: tokens } = await site.client.exchange(code, {}, assistant);

      expect(await site.client.introspect(tokens)).toMatchObject({ sub: 'demo-owner' });
    },
  );

  test('by a new account with no email offers no locations', async () => {
    const reply = await socialLogin(await socialToken('apple.com', 'newcomer'));
    expect(reply).toEqual({ status: 'ok', code: expect.any(String), locations: {} });
  });

  test('refuses a token that is nonsense, from another provider or another project', async () => {
    const [header, payload] = (await socialToken('google.com', 'abroad')).idToken.split('.');
    const claims = { ...JSON.parse(Buffer.from(payload!, 'base64url').toString()), aud: 'other' };
    const foreign = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.`;
    const facebook = (await socialToken('facebook.com', 'friend')).idToken;

    for (const idToken of ['nonsense', foreign, facebook, await passwordToken('owner')]) {
      expect(await socialLogin({ idToken })).toMatchObject({ reason: 'social-rejected' });
    }
  });

  test('refuses a sign-in that is older than five minutes', async () => {
    const token = await socialToken('google.com', 'slow');
    site.clock.ahead = 5 * MINUTE + 1;
    expect(await socialLogin(token)).toMatchObject({ reason: 'social-rejected' });
  });

  test('refuses a revoked token and a disabled user', async () => {
    const token = await socialToken('google.com', 'revoked');
    const validSince = String(Math.ceil(Date.now() / 1000) + 60);
    await site.client.updateUser(token.localId, { validSince });
    expect(await socialLogin(token)).toMatchObject({ reason: 'social-rejected' });
    expect(site.lastLog()).toMatchObject({ reason: 'token-revoked' });

    await site.client.updateUser(token.localId, { disableUser: true });
    expect(await socialLogin(token)).toMatchObject({ reason: 'account-disabled' });
  });
});

describe("the maker's app", () => {
  const callAs = (idToken: string, name: string, data: unknown = null) =>
    site.client.call<{ links: LinkSummary[] }>(name, data, { Authorization: `Bearer ${idToken}` });

  test("lists and ends its user's links, and nobody else's", async () => {
    const alexa = await site.client.link(as('app'));
    const google = await site.client.link({ ...as('app'), assistant: 'google' });
    const [own, stranger] = [await passwordToken('app'), await passwordToken('guest')];
    const { links } = await callAs(own, 'listAssistantLinks');
    expect(links).toMatchObject([
      { assistant: 'alexa', locations: ['app'] },
      { assistant: 'google' },
    ]);

    await callAs(stranger, 'unlinkAssistant', { linkId: links[0]?.id });
    await callAs(own, 'unlinkAssistant', { assistant: 'google' });
    expect((await site.client.refresh(alexa)).status).toBe(200);
    expect(await site.client.refresh(google, 'google')).toMatchObject(INVALID_GRANT);

    await callAs(own, 'unlinkAssistant', { linkId: links[0]?.id });
    expect((await callAs(own, 'listAssistantLinks')).links).toEqual([]);
  });

  test('does not list a link that a new password has ended', async () => {
    await site.client.link(as('app'));
    await site.client.updateUser('app', { password: 'a-new-password' });
    const idToken = await passwordToken('app', 'a-new-password');
    expect((await callAs(idToken, 'listAssistantLinks')).links).toEqual([]);
  });

  test('must be signed in', async () => {
    await expect(site.client.call('listAssistantLinks', null)).rejects.toThrow('401');
    await expect(callAs('nonsense', 'unlinkAssistant', { assistant: 'alexa' })).rejects.toThrow(
      '401',
    );
  });
});
