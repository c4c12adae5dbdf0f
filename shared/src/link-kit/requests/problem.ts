import type { Reason, Refusal } from '../../contract/callables';
import { isRecord } from '../is-record';
import type { MessageKey } from '../language/language';

/** Something to tell the visitor: one of our texts, or the server's own words in its place. */
export class Problem extends Error {
  constructor(
    readonly key: MessageKey,
    readonly serverText?: string,
    /** The ids of the locations that it is about. */
    readonly locations: string[] = [],
  ) {
    super(serverText ?? key);
  }
}

const REASONS: Record<Reason, MessageKey> = {
  'bad-credentials': 'badCredentials',
  'try-later': 'tryLater',
  'second-factor': 'secondFactor',
  'account-disabled': 'accountDisabled',
  'social-rejected': 'socialFailed',
  'bad-request': 'unsupportedRequest',
  'bad-input': 'badInput',
  expired: 'expired',
  'no-location': 'selectLocation',
  'location-denied': 'locationDenied',
  unavailable: 'requestFailed',
};

const FIREBASE_CODES: Record<string, MessageKey> = {
  'auth/multi-factor-auth-required': 'secondFactor',
  'auth/user-disabled': 'accountDisabled',
  'auth/too-many-requests': 'tryLater',
  'auth/account-exists-with-different-credential': 'otherSignInMethod',
  'auth/network-request-failed': 'requestFailed',
};

/** Gives back an 'ok' reply, and throws any other as a `Problem`. */
export function accepted<Reply extends { status: 'ok' }>(reply: Reply | Refusal): Reply {
  if (reply.status === 'ok') return reply;
  const key = reply.reason && REASONS[reply.reason];
  if (key) throw new Problem(key, undefined, Array.isArray(reply.locations) ? reply.locations : []);
  const hasText = typeof reply.msg === 'string' && reply.msg.trim() !== '';
  throw new Problem('requestFailed', hasText ? reply.msg : undefined);
}

export function problemOf(error: unknown, fallback: MessageKey = 'requestFailed'): Problem {
  if (error instanceof Problem) return error;
  // The visitor gets plain words, so this is the only trace of the cause.
  console.warn('A link request failed', error);
  const code = isRecord(error) ? String(error.code) : '';
  return new Problem(FIREBASE_CODES[code] ?? fallback);
}
