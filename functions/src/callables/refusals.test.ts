import {
  accountsFor,
  as,
  refusal,
  standInForIdentity,
  type IdentityStandIn,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { DEMO_PROJECT } from '@porchlight/shared/config';
import { MINUTE } from '../limits';

const site = siteForAllTests({ accounts: accountsFor(['ann', 'bob', 'cat']) });
let identity: IdentityStandIn;
beforeAll(async () => void (identity = await standInForIdentity(site)));
afterEach(() => identity.answers.clear());
afterAll(() => identity.close());

test.each([
  [refusal('INVALID_LOGIN_CREDENTIALS'), 'INVALID_LOGIN_CREDENTIALS', 'bad-credentials', 'WARNING'],
  [refusal('USER_DISABLED'), 'USER_DISABLED', 'bad-credentials', 'WARNING'],
  [
    refusal('TOO_MANY_ATTEMPTS_TRY_LATER : wait'),
    'TOO_MANY_ATTEMPTS_TRY_LATER',
    'try-later',
    'WARNING',
  ],
  [
    refusal('PASSWORD_DOES_NOT_MEET_REQUIREMENTS : Missing password requirements: [x]'),
    'PASSWORD_DOES_NOT_MEET_REQUIREMENTS',
    'password-outdated',
    'WARNING',
  ],
  [
    refusal('BLOCKING_FUNCTION_ERROR_RESPONSE : HTTP Cloud Function returned an error'),
    'BLOCKING_FUNCTION_ERROR_RESPONSE',
    'sign-in-blocked',
    'WARNING',
  ],
  [
    refusal('QUOTA_EXCEEDED : Exceeded quota for verifying passwords.'),
    'QUOTA_EXCEEDED',
    'over-quota',
    'ERROR',
  ],
  [refusal('MISSING_RECAPTCHA_TOKEN'), 'MISSING_RECAPTCHA_TOKEN', 'sign-in-unavailable', 'ERROR'],
  [
    refusal('Firebase App Check token is invalid.', 401),
    'APP_CHECK_ENFORCED',
    'sign-in-unavailable',
    'ERROR',
  ],
  [
    refusal('Requests from referer <empty> are blocked.', 403, 'API_KEY_HTTP_REFERRER_BLOCKED'),
    'API_KEY_HTTP_REFERRER_BLOCKED',
    'sign-in-unavailable',
    'ERROR',
  ],
])(
  "Firebase's refusal %#, %j, has its own reason and log line",
  async (answer, identityError, reason, severity) => {
    identity.answers.set(':signInWithPassword', answer);
    expect(await site.client.login(as('cat'))).toMatchObject({ status: 'error', reason });
    expect(site.lastLog()).toMatchObject({ step: 'login', severity, identityError });
  },
);

describe('a lock-out', () => {
  const login = (name: string, password: string) => site.client.login({ ...as(name), password });
  async function lockOut(name: string) {
    for (let count = 0; count < 10; count += 1) await login(name, 'a-guess!');
  }
  async function resetLink(name: string): Promise<string> {
    await site.client.auth('sendOobCode', { requestType: 'PASSWORD_RESET', email: as(name).email });
    const { body } = await site.client.send(`/emulator/v1/projects/${DEMO_PROJECT}/oobCodes`);
    return body.oobCodes.at(-1).oobLink;
  }
  const save = (link: string, password: string) =>
    fetch(link, { method: 'POST', body: new URLSearchParams({ password }) });

  test('says how long it lasts', async () => {
    await lockOut('bob');
    site.clock.ahead = 5 * MINUTE;
    const { retryAfter, msg } = await login('bob', 'porchlight-demo');
    expect([Math.ceil(retryAfter / 60), msg]).toEqual([10, expect.stringContaining('in 10 min')]);

    site.clock.ahead += retryAfter * 1000;
    expect((await login('bob', 'porchlight-demo')).status).toBe('ok');
  });

  test('is lifted by a completed reset, which a stranger cannot see', async () => {
    await Promise.all([lockOut('ann'), lockOut('nobody')]);
    const link = await resetLink('ann');
    expect((await login('ann', 'porchlight-demo')).reason).toBe('try-later');

    expect(await (await save(link, 'short')).text()).toContain('6 characters');
    expect(await (await save(link, 'a new password')).text()).toContain('is changed');
    expect(await (await fetch(link)).text()).toContain('expired or was used');
    const asStranger = async (name: string) => ({
      ...(await login(name, 'a-guess!')),
      retryAfter: 0,
    });
    expect(await asStranger('ann')).toEqual(await asStranger('nobody'));
    expect((await login('ann', 'a new password')).status).toBe('ok');

    await lockOut('ann');
    expect((await login('ann', 'a new password')).reason).toBe('try-later');
  });
});
