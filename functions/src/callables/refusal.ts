import type { Reason, Refusal } from '@porchlight/shared/contract';

const MESSAGES: Record<Reason, string> = {
  'bad-credentials': 'The email or password is wrong.',
  'try-later': 'Too many attempts. Please try later.',
  'second-factor':
    'This account has a second sign-in step, which linking does not support. ' +
    'Turn it off in the app, link your account, then turn it on again.',
  'account-disabled': 'This account is disabled. Please contact support.',
  'social-rejected': 'That sign-in could not be verified. Please sign in again.',
  'bad-request': "This link request is not valid. Please start again from the assistant's app.",
  'bad-input': 'Some of what was sent is not valid.',
  expired: "This link request has expired. Please start again from the assistant's app.",
  'no-location': 'Plesae select location(s)',
  'location-denied': 'You cannot link one of those locations.',
  unavailable: 'Request failed. Please try again!',
};

/** The caller gets `reply`. The log gets `detail`, which may say more than the caller should know. */
export class Refused extends Error {
  readonly reply: Refusal;

  constructor(
    reason: Reason,
    readonly detail: string = reason,
    hint?: string,
  ) {
    super(detail);
    const msg = hint ? `${MESSAGES[reason]} (${hint})` : MESSAGES[reason];
    this.reply = { status: 'error', reason, msg };
  }
}
