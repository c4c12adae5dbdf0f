import { clientOf, type Assistant } from '@porchlight/shared/contract';
import type { Backend } from '../backend';
import { LIFETIMES, SECOND } from '../limits';
import { endLinks } from '../links/links';
import { checkGrant, checkLink } from '../links/standing';
import type { Facts } from '../log';
import type { Code, Records } from '../storage/records';
import { digest, isSameSecret, newToken, s256Challenge } from '../tokens';
import type { Form } from './form';
import { OAuthError } from './oauth-error';

const VERIFIER = /^[\w.~-]{43,128}$/;

export interface GrantRequest {
  backend: Backend;
  assistant: Assistant;
  form: Form;
  facts: Facts;
  /** Aborted once the caller has been answered with 503. */
  overdue?: AbortSignal;
}

export interface Tokens {
  token_type: 'Bearer';
  access_token: string;
  refresh_token: string;
  expires_in: number;
}

function invalidGrant(reason: string): OAuthError {
  return new OAuthError('invalid_grant', reason);
}

function mintTokens(refreshToken: string, now: number): [Tokens, Records['accessTokens']] {
  const tokens: Tokens = {
    token_type: 'Bearer',
    access_token: newToken(),
    refresh_token: refreshToken,
    expires_in: LIFETIMES.accessToken / SECOND,
  };
  return [tokens, { linkId: digest(refreshToken), expiresAt: now + LIFETIMES.accessToken }];
}

function checkBinding(code: Code, { backend, form }: GrantRequest): void {
  const redirectUri = form.optional('redirect_uri');
  const { redirectUris } = clientOf(backend.policy, code.assistant);
  const allowed = code.redirectUri ? [code.redirectUri] : redirectUris;
  if (!redirectUri || !allowed.includes(redirectUri)) throw invalidGrant('wrong-redirect');

  const verifier = form.optional('code_verifier');
  if (!code.codeChallenge) {
    if (verifier) throw invalidGrant('verifier-without-challenge');
    return;
  }
  if (!verifier) throw invalidGrant('missing-verifier');
  if (!VERIFIER.test(verifier) || !isSameSecret(s256Challenge(verifier), code.codeChallenge)) {
    throw invalidGrant('wrong-verifier');
  }
}

async function refuseReplay(backend: Backend, linkId: string): Promise<never> {
  await endLinks(backend.store, [linkId], backend.now());
  throw invalidGrant('code-used-twice');
}

export async function exchangeCode(request: GrantRequest): Promise<Tokens> {
  const { backend, assistant, form, facts } = request;
  const codeId = digest(form.required('code'));
  const now = backend.now();

  const seen = await backend.store.get('codes', codeId);
  if (!seen) throw invalidGrant('unknown-code');
  if (seen.assistant !== assistant) throw invalidGrant('other-clients-code');
  facts.userId = seen.userId;
  if (seen.linkId) return refuseReplay(backend, seen.linkId);
  if (seen.expiresAt <= now) throw invalidGrant('expired-code');
  checkBinding(seen, request);
  const standing = await checkGrant(backend, seen);
  if ('ended' in standing) throw invalidGrant(standing.ended);

  const [tokens, access] = mintTokens(newToken(), now);
  const { linkId } = access;
  // Only this transaction decides which of two simultaneous uses came first.
  const earlierLinkId = await backend.store.transact([['codes', codeId]], (transaction) => {
    // After a 503 the assistant tries again, and must find its code unspent.
    request.overdue?.throwIfAborted();
    const code = transaction.get('codes', codeId);
    if (!code) throw invalidGrant('unknown-code');
    if (code.linkId) return code.linkId;

    const { userId, signedInAt, locations } = code;
    transaction.put('links', linkId, { assistant, userId, signedInAt, locations, createdAt: now });
    transaction.put('accessTokens', digest(tokens.access_token), access);
    transaction.put('codes', codeId, { ...code, linkId, expiresAt: now + LIFETIMES.usedCode });
    transaction.remove('signIns', code.signInId);
    return undefined;
  });
  return earlierLinkId ? refuseReplay(backend, earlierLinkId) : tokens;
}

/** One read and one write. The refresh token stays the same, so a lost reply costs nothing. */
export async function refresh({ backend, assistant, form, facts }: GrantRequest): Promise<Tokens> {
  const [tokens, access] = mintTokens(form.required('refresh_token'), backend.now());

  const link = await backend.store.get('links', access.linkId);
  if (!link) throw invalidGrant('unknown-token');
  if (link.assistant !== assistant) throw invalidGrant('other-clients-token');
  facts.userId = link.userId;
  const standing = await checkLink(backend, access.linkId, link);
  if ('ended' in standing) throw invalidGrant(standing.ended);

  await backend.store.put('accessTokens', digest(tokens.access_token), access);
  return tokens;
}
