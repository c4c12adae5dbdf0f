import { jsonAnswer, type Tamper } from '@porchlight/local/testing';
import {
  at,
  both,
  editAnswer,
  editBody,
  editRequest,
  field,
  replace,
  setHeader,
  type Match,
} from './tampering';

const isExchange: Match = (request) => field(request, 'grant_type') === 'authorization_code';
const isRefresh: Match = (request) => field(request, 'grant_type') === 'refresh_token';
const isLogin = at(/^\/api\/.*Login/);
const isConsent = at(/^\/api\/update/);
const isAppCode = at(/createAssistantCode/);
const isOAuth = at(/^\/oauth\//);
const isIntrospection = at(/^\/oauth\/introspect/);

const NOT_FOUND = { status: 404, headers: { 'content-type': 'text/html' }, body: '<h1>Oops</h1>' };
const ACCEPTED = jsonAnswer(200, {});
const JWT_START = 'eyJhbGciOiJub25lIn0.e30.';

function acceptExchange(matches: Match): Tamper {
  return replace((request) => isExchange(request) && matches(request), ACCEPTED);
}

/** Matches the second and later requests that have the same value in a field. */
function repeats(name: string): Match {
  const seen = new Set<string | null>();
  return (request) => seen.size === seen.add(field(request, name)).size;
}

function redeemHandles(): Tamper {
  const handles = new Set<string | null>();
  const remember = editAnswer(isLogin, (answer) => {
    handles.add(JSON.parse(answer.body).result.code);
    return answer;
  });
  return both(
    remember,
    acceptExchange((request) => handles.has(field(request, 'code'))),
  );
}

/** Lets an exchange through whose field is not what the latest login led it to expect. */
function overlook(
  differs: (login: Record<string, string>, exchange: URLSearchParams) => boolean,
): Tamper {
  let login = {};
  const remember = editAnswer(at(/Login|createAssistantCode/), (answer, request) => {
    if (answer.body.includes('"ok"')) login = JSON.parse(request.body).data.request;
    return answer;
  });
  const isOverlooked: Match = (request) =>
    field(request, 'code') !== 'nope' && differs(login, new URLSearchParams(request.body));
  return both(remember, acceptExchange(isOverlooked));
}

function wrapInJwt(): Tamper {
  const unwrap: Tamper = (request, forward) =>
    forward(JSON.parse(JSON.stringify(request).replaceAll(JWT_START, '')));
  return both(unwrap, editBody(isOAuth, /"access_token":"/, `$&${JWT_START}`));
}

function repeatAccessToken(): Tamper {
  const first = new Map<string, string>();
  return editAnswer(at(/^\/oauth\/token/), (answer) => {
    if (answer.status !== 200) return answer;
    const { refresh_token } = JSON.parse(answer.body);
    if (!first.has(refresh_token)) first.set(refresh_token, answer.body);
    return { ...answer, body: first.get(refresh_token)! };
  });
}

function refuseBodyCredentials(): Tamper {
  const matches: Match = (request) =>
    isRefresh(request) && field(request, 'client_secret') !== null;
  return replace(matches, jsonAnswer(401, { error: 'invalid_client' }));
}

function spendRefreshTokens(): Tamper {
  const isSpent = repeats('refresh_token');
  const matches: Match = (request) => isRefresh(request) && isSpent(request);
  return replace(matches, jsonAnswer(400, { error: 'invalid_grant' }));
}

export interface Breach {
  /** The rule that it breaks, and then any that cannot hold without that one. */
  fails: string[];
  site: string;
  tamper: Tamper;
}

const breach = (fails: string | string[], site: string, tamper: Tamper): Breach => ({
  fails: [fails].flat(),
  site,
  tamper,
});

/** Sites that each break one rule. */
export const BREACHES = [
  breach('test-account', 'offers no location', editBody(isLogin, /"locations"/, '"none"')),
  breach('link', 'sends no refresh token', editBody(isExchange, /"refresh_token"/, '"other"')),
  breach(
    'screens',
    'has no authorise screen',
    editAnswer(at(/success/), (answer) => ({ ...answer, status: 404 })),
  ),
  breach(
    'no-framing',
    'may be framed',
    setHeader(at(/login\?/), 'content-security-policy', 'frame-ancestors *'),
  ),
  breach(
    'no-referrer',
    'leaks its address',
    setHeader(at(/success/), 'referrer-policy', 'unsafe-url'),
  ),
  breach(
    'google-wording',
    "lacks Google's sentence",
    editBody(at(/login\?/), /authorizing Google/g, 'letting us'),
  ),
  breach('legal-pages', 'has no terms', replace(at(/terms/), NOT_FOUND)),
  breach(
    'return-address',
    'always returns to one region',
    editBody(isConsent, /layla/, 'pitangui'),
  ),
  breach('state', 'leaves a plus unencoded', editBody(isConsent, /%2B/, '+')),
  breach('exact-redirect', 'ignores an end slash', editRequest(isLogin, /VENDOR\/"/, 'VENDOR"')),
  breach('known-client', 'ignores the client id', editRequest(isLogin, /no-such-client/, 'alexa')),
  breach('consent-first', 'redeems a login', redeemHandles()),
  breach(
    'unknown-code',
    'shows an error page',
    replace((request) => field(request, 'code') === 'nope', NOT_FOUND),
  ),
  breach('code-once', 'takes a code twice', acceptExchange(repeats('code'))),
  breach(
    'code-client',
    "takes the other's code",
    acceptExchange((request) => field(request, 'client_id') === 'google'),
  ),
  breach(
    'code-redirect',
    'ignores the redirect address',
    overlook((login, exchange) => login.redirectUri !== exchange.get('redirect_uri')),
  ),
  breach(
    'pkce',
    'needs no verifier',
    overlook((login, exchange) => 'codeChallenge' in login && !exchange.has('code_verifier')),
  ),
  breach(
    'without-pkce',
    'ignores a stray verifier',
    overlook((login, exchange) => !login.codeChallenge && exchange.has('code_verifier')),
  ),
  breach(
    ['locations', 'app-link'],
    'links every location',
    editBody(isIntrospection, /"locations":\[/, '$&"other",'),
  ),
  breach(
    'private-introspection',
    'explains a dead token',
    editBody(isIntrospection, /false/, 'false,"sub":"x"'),
  ),
  breach('userinfo', 'has no userinfo', replace(at(/userinfo/), NOT_FOUND)),
  breach(
    ['revocation', 'cloud-unlink', 'clean-up'],
    'only says that it revokes',
    replace(at(/revoke/), ACCEPTED),
  ),
  breach(
    'token-reply',
    'quotes expires_in',
    editBody(isOAuth, /"expires_in":3600/, '"expires_in":"3600"'),
  ),
  breach('opaque-tokens', 'hands out JWTs', wrapInJwt()),
  breach('credentials', 'takes only Basic', refuseBodyCredentials()),
  breach(
    'client-secret',
    'answers a wrong secret with 400',
    editAnswer(isRefresh, (answer) => ({
      ...answer,
      status: answer.status === 401 ? 400 : answer.status,
    })),
  ),
  breach(
    'parameters',
    'overlooks a repeat',
    editRequest(isRefresh, /(&refresh_token=[^&]+)\1/, '$1'),
  ),
  breach(
    ['refresh-again', 'credentials', 'client-secret', 'parameters', 'fresh-tokens'],
    'spends refresh tokens',
    spendRefreshTokens(),
  ),
  breach('cloud-unlink', 'ignores a link_id', editRequest(at(/revoke/), /link_id=/, 'token=x')),
  breach('app-link', "drops the app's state", editBody(isAppCode, /state=/, 'other=')),
  breach(
    'app-consent',
    'needs no ID token',
    replace((request) => isAppCode(request) && !request.headers.authorization, ACCEPTED),
  ),
  breach(
    'app-redirect',
    "takes a web address for the app's",
    editRequest(isAppCode, /https:..layla[^"]+/, 'https://app.example.com/demo-link/alexa'),
  ),
  breach('fresh-tokens', 'repeats an access token', repeatAccessToken()),
  breach(
    'unknown-refresh',
    'gives another error',
    editBody(isRefresh, /invalid_grant/, 'invalid_request'),
  ),
];
