import fc from 'fast-check';
import { readLinkRequest } from './link-request';

const REDIRECT = 'https://pitangui.amazon.com/api/skill/link/VENDOR';
const client = { clientId: 'alexa', redirectUris: [REDIRECT] };
const BASE = `?redirect_uri=${encodeURIComponent(REDIRECT)}`;
const CHALLENGE = 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM';

const read = (search: string) => readLinkRequest(search, client);

test('passes on what the assistant sent, and no field that it did not', () => {
  const pkce = `code_challenge=${CHALLENGE}&code_challenge_method=S256`;
  expect(read(`${BASE}&state=s&client_id=alexa&response_type=code&scope=a+b&${pkce}`)).toEqual({
    kind: 'valid',
    request: {
      redirectUri: REDIRECT,
      state: 's',
      clientId: 'alexa',
      scope: 'a b',
      codeChallenge: CHALLENGE,
      codeChallengeMethod: 'S256',
    },
  });
  expect(read(`${BASE}&state=s`)).toStrictEqual({
    kind: 'valid',
    request: { redirectUri: REDIRECT, state: 's' },
  });
});

test('takes an empty parameter as absent, and ignores an unknown one', () => {
  const reading = read(`${BASE}&state=&state=s&client_id=&response_type=&x=1&x=2`);
  expect(reading).toStrictEqual({ kind: 'valid', request: { redirectUri: REDIRECT, state: 's' } });
});

test.each(['', '?', '?state=&redirect_uri=', '?user_locale=de'])('"%s" is no request', (search) => {
  expect(read(search)).toEqual({ kind: 'absent' });
});

test.each([
  [`${BASE}&state=a&state=b`, 'repeatedParameter'],
  [`${BASE}&state=a&${BASE.slice(1)}`, 'repeatedParameter'],
  ['?state=a', 'unknownRedirect'],
  [`${BASE}2&state=a`, 'unknownRedirect'],
  [`${BASE}/&state=a`, 'unknownRedirect'],
  [`${BASE.replace('VENDOR', 'vendor')}&state=a`, 'unknownRedirect'],
  [`${BASE}2&state=a&response_type=token`, 'unknownRedirect'],
  [`${BASE}&state=a&client_id=google&response_type=token`, 'unknownClient'],
  [BASE, 'missingState'],
])('refuses %s in the page', (search, fault) => {
  expect(read(search)).toEqual({ kind: 'refused', fault });
});

test.each([
  ['response_type=token', 'unsupported_response_type'],
  [`code_challenge=${CHALLENGE}`, 'invalid_request'],
  [`code_challenge=${CHALLENGE}&code_challenge_method=plain`, 'invalid_request'],
  ['code_challenge=short&code_challenge_method=S256', 'invalid_request'],
  ['code_challenge_method=S256', 'invalid_request'],
])('sends %s back to the assistant as %s', (parameters, error) => {
  expect(read(`${BASE}&state=a%2Bb&${parameters}`)).toEqual({
    kind: 'unsupported',
    returnTo: `${REDIRECT}?error=${error}&state=a%2Bb`,
  });
});

test('any state arrives as it was sent', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), (state) => {
      const reading = read(`${BASE}&${new URLSearchParams({ state })}`);
      expect(reading).toMatchObject({ request: { state } });
    }),
    { seed: 1 },
  );
});
