import { HttpsError } from 'firebase-functions/v2/https';
import type { Session } from '../identity/identity';
import type { Call } from './call';
import { Refused } from './refusal';
import { lacksSecondFactor } from './sign-in';

function unauthenticated(): HttpsError {
  return new HttpsError('unauthenticated', 'Please sign in.');
}

/** Enough to see links and to end them. */
export async function signedInUser({ backend, idToken, facts }: Call): Promise<Session> {
  const check = idToken ? await backend.identity.checkIdToken(idToken) : undefined;
  if (check?.verdict !== 'accepted') throw unauthenticated();
  facts.userId = check.userId;
  return check;
}

/** What it takes to give an assistant a home. Gives the user's id. */
export async function linkingUser(call: Call): Promise<string> {
  const session = await signedInUser(call);
  if (session.provider === 'anonymous') throw unauthenticated();
  if (await lacksSecondFactor(call, session)) {
    throw new Refused('second-factor', 'token-without-second-factor');
  }
  return session.userId;
}
