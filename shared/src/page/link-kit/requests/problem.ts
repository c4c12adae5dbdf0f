import type { LinkReason, Reason, Refusal } from '../../../both/contract/callables';
import { isRecord } from '../../../both/contract/is-record';
import type { MessageKey } from '../../../both/link-kit/message-keys';

/** Something to tell the visitor: one of our texts, or the server's own words in its place. */
export class Problem extends Error {
  readonly serverText?: string;
  /** The ids of the locations that it is about. */
  readonly locations: string[];
  /** Only where a call was made. */
  reference?: string;

  constructor(
    readonly key: MessageKey,
    readonly refusal?: Refusal,
  ) {
    super(key);
    const { reason, msg, locations } = refusal ?? {};
    const hasText = typeof msg === 'string' && msg.trim() !== '';
    if (hasText && !(reason && REASONS[reason])) this.serverText = msg;
    this.reference = refusal?.reference;
    this.locations = Array.isArray(locations) ? locations : [];
  }
}

const REASONS: Record<LinkReason, MessageKey> & Partial<Record<Reason, MessageKey>> = {
  'bad-credentials': 'badCredentials',
  'try-later': 'tryLater',
  'second-factor': 'secondFactor',
  'wrong-code': 'wrongCode',
  'code-expired': 'codeExpired',
  'captcha-failed': 'captchaFailed',
  'password-outdated': 'passwordOutdated',
  'sign-in-blocked': 'signInBlocked',
  'sign-in-unavailable': 'signInUnavailable',
  'over-quota': 'overQuota',
  'account-disabled': 'accountDisabled',
  'social-rejected': 'socialFailed',
  'bad-request': 'unsupportedRequest',
  'bad-input': 'badInput',
  expired: 'expired',
  'no-location': 'selectLocation',
  'location-denied': 'locationDenied',
  'too-many-links': 'tooManyLinks',
  unavailable: 'requestFailed',
};

const FIREBASE_CODES: Record<string, MessageKey> = {
  'auth/multi-factor-auth-required': 'secondFactor',
  'auth/user-disabled': 'accountDisabled',
  'auth/too-many-requests': 'tryLater',
  'auth/account-exists-with-different-credential': 'otherSignInMethod',
  'auth/quota-exceeded': 'overQuota',
  'auth/operation-not-allowed': 'signInUnavailable',
  'auth/unauthorized-domain': 'signInUnavailable',
  'auth/missing-recaptcha-token': 'signInUnavailable',
  'auth/firebase-app-check-token-is-invalid.': 'signInUnavailable',
  'auth/network-request-failed': 'requestFailed',
};

/** Gives back an 'ok' reply, and throws any other as a `Problem`. */
export function accepted<Reply extends { status: 'ok' }>(reply: Reply | Refusal): Reply {
  if (reply.status === 'ok') return reply;
  if (reply.retryAfter) throw new Problem('lockedOut', reply);
  throw new Problem((reply.reason && REASONS[reply.reason]) ?? 'requestFailed', reply);
}

export function problemOf(error: unknown, fallback: MessageKey = 'requestFailed'): Problem {
  if (error instanceof Problem) return error;
  // The visitor gets plain words, so this is the only trace of the cause.
  console.warn('A link request failed', error);
  // The SDK passes a blocking function's refusal on as an internal error.
  if (/Cloud Function|BLOCKING_FUNCTION/.test(String(error))) return new Problem('signInBlocked');
  const { code, reference } = isRecord(error) ? error : { code: '', reference: undefined };
  return Object.assign(new Problem(FIREBASE_CODES[String(code)] ?? fallback), { reference });
}
