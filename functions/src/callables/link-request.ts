import type { AppCodeRequest, AssistantClient } from '@porchlight/shared/contract';
import * as z from 'zod';
import { SIZES } from '../limits';
import { Refused } from './refusal';

const S256_CHALLENGE = /^[\w-]{43}$/;
const LONE_SURROGATE = /\p{Surrogate}/u;

// An empty parameter counts as absent, and Firebase's web SDK sends `undefined` as null.
const optionalField = z
  .string()
  .max(SIZES.requestField)
  .nullish()
  .transform((value) => value || undefined);

const requestSchema = z.object({
  redirectUri: z.string().max(SIZES.requestField),
  state: z.string().min(1).max(SIZES.state),
  clientId: optionalField,
  scope: optionalField,
  codeChallenge: optionalField,
  codeChallengeMethod: optionalField,
});

export const linkRequestSchema = requestSchema
  .nullish()
  .transform((request) => request ?? undefined);

/** App Flip on Android has no `state`. */
export const appRequestSchema = requestSchema.extend({
  state: z
    .string()
    .max(SIZES.state)
    .nullish()
    .transform((state) => state || undefined),
});

type AnyRequest = AppCodeRequest['request'];

export function checkLinkRequest(request: AnyRequest | undefined, client: AssistantClient): void {
  if (!request) return;
  const { clientId, redirectUri, state = '', codeChallenge, codeChallengeMethod } = request;
  const refusal = (detail: string): Refused => new Refused('bad-request', detail);

  if (clientId && clientId !== client.clientId) throw refusal('wrong-client-id');
  if (!client.redirectUris.includes(redirectUri)) throw refusal('unregistered-redirect');
  if (LONE_SURROGATE.test(state)) throw refusal('unencodable-state');
  if (!codeChallenge && !codeChallengeMethod) return;
  if (codeChallengeMethod !== 'S256') throw refusal('challenge-method-not-s256');
  if (!S256_CHALLENGE.test(codeChallenge ?? '')) throw refusal('malformed-challenge');
}

/** A space becomes %20, not +, so that every way of decoding the address gives `state` back. */
export function redirectWithCode({ redirectUri, state }: AnyRequest, code: string): string {
  const separator = redirectUri.includes('?') ? '&' : '?';
  const echo = state === undefined ? '' : `state=${encodeURIComponent(state)}&`;
  return `${redirectUri}${separator}${echo}code=${code}`;
}
