import { HttpsError } from 'firebase-functions/v2/https';
import type { Session } from '../identity/identity';
import { endingsOf, isEndedSession } from '../links/ending';
import type { Grant } from '../storage/records';
import type { Call } from './call';
import { Refused } from './refusal';
import { lacksSecondFactor } from './sign-in';

function unauthenticated(): HttpsError {
  return new HttpsError('unauthenticated', 'Please sign in.');
}

export type AppUser = Required<Pick<Grant, 'userId' | 'signedInAt' | 'authenticatedAt'>>;

/** Enough to see links and to end them. */
export async function signedInUser({ backend, idToken, facts }: Call): Promise<Session> {
  const check = idToken ? await backend.identity.checkIdToken(idToken) : undefined;
  if (check?.verdict !== 'accepted') throw unauthenticated();
  facts.userId = check.userId;
  return check;
}

/** What it takes to give an assistant a home. */
export async function linkingUser(call: Call): Promise<AppUser> {
  const { backend } = call;
  // Taken first, so that an ending during the checks still counts as later.
  const signedInAt = backend.now();
  const session = await signedInUser(call);
  const { userId, provider, signedInAt: authenticatedAt } = session;
  if (provider === 'anonymous') throw unauthenticated();
  if (await lacksSecondFactor(call, session)) {
    throw new Refused('second-factor', 'token-without-second-factor');
  }
  if (isEndedSession(await endingsOf(backend.store, userId), authenticatedAt)) {
    throw new HttpsError('unauthenticated', 'Please sign in again.', { reason: 'sign-in-again' });
  }
  return { userId, signedInAt, authenticatedAt };
}
