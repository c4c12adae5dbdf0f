import type { Assistant } from '@porchlight/shared/contract';
import type { Backend } from '../backend/backend';
import { DAY, LIFETIMES, SECOND } from '../limits';
import { lastNotedAt } from '../links/links';
import { admitLink } from '../links/standing';
import type { Facts } from '../log';
import type { Records } from '../storage/records';
import { digest, newToken } from '../tokens';
import type { Form } from './form';
import { OAuthError } from './oauth-error';

export interface Timing {
  /** By the backend's clock, and before any cold start of ours. */
  arrivedAt: number;
  /** Whether the caller has been answered with 503. */
  isOverdue(): boolean;
}

export interface GrantRequest extends Timing {
  backend: Backend;
  assistant: Assistant;
  form: Form;
  facts: Facts;
}

export interface Tokens {
  token_type: 'Bearer';
  access_token: string;
  refresh_token: string;
  expires_in: number;
}

export function invalidGrant(reason: string): OAuthError {
  return new OAuthError('invalid_grant', reason);
}

export function mintTokens(refreshToken: string, now: number): [Tokens, Records['accessTokens']] {
  const tokens: Tokens = {
    token_type: 'Bearer',
    access_token: newToken(),
    refresh_token: refreshToken,
    expires_in: LIFETIMES.accessToken / SECOND,
  };
  return [tokens, { linkId: digest(refreshToken), expiresAt: now + LIFETIMES.accessToken }];
}

/** One read and one write, and one more of each a day. The refresh token stays the same, so a lost reply costs nothing. */
export async function refresh({ backend, assistant, form, facts }: GrantRequest): Promise<Tokens> {
  const now = backend.now();
  const [tokens, access] = mintTokens(form.required('refresh_token'), now);

  const link = await backend.store.get('links', access.linkId);
  if (!link) throw invalidGrant('unknown-token');
  if (link.assistant !== assistant) throw invalidGrant('other-clients-token');
  facts.userId = link.userId;
  const isNewDay = now - lastNotedAt(link) >= DAY;
  const changes = isNewDay ? { refreshedAt: now } : undefined;
  const standing = await admitLink(backend, access.linkId, link, changes);
  if ('denied' in standing) {
    // A suspended link is to work again, and `invalid_grant` would make the assistant drop it.
    const isSuspended = standing.denied === 'user-disabled';
    throw new OAuthError(
      isSuspended ? 'temporarily_unavailable' : 'invalid_grant',
      standing.denied,
    );
  }

  await backend.store.put('accessTokens', digest(tokens.access_token), access);
  return tokens;
}
