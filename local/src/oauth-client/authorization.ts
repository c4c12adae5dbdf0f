import { createHash, randomBytes } from 'node:crypto';
import { loginPath, type Assistant } from '@porchlight/shared/contract';

/** What an assistant remembers between sending the user to sign in and getting the code. */
export interface Authorization {
  assistant: Assistant;
  clientId: string;
  redirectUri: string;
  state: string;
  /** Absent when the assistant does not use PKCE. */
  verifier?: string;
  locale?: string;
}

export function randomText(): string {
  return randomBytes(32).toString('base64url');
}

export function challengeOf(verifier: string): string {
  return createHash('sha256').update(verifier).digest('base64url');
}

export function loginAddress(site: string, authorization: Authorization): URL {
  const { assistant, clientId, redirectUri, state, verifier, locale } = authorization;
  const address = new URL(loginPath(assistant), site);
  address.search = new URLSearchParams({
    response_type: 'code',
    client_id: clientId,
    redirect_uri: redirectUri,
    state,
    ...(verifier && { code_challenge: challengeOf(verifier), code_challenge_method: 'S256' }),
    ...(locale && { user_locale: locale }),
  }).toString();
  return address;
}
