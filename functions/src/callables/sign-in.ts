import type { LinkRequest, SignedIn } from '@porchlight/shared/contract';
import type { Session } from '../identity/identity';
import { LIFETIMES } from '../limits';
import { endingsIn, endingsKey, isOvertaken } from '../links/ending';
import type { Grant } from '../storage/records';
import type { Transaction } from '../storage/store';
import { digest, newToken } from '../tokens';
import type { Call } from './call';
import { describeEarlierLinks, earlierLinksOf } from './earlier-links';
import { linkableLocations } from './linkable-locations';
import { Refused } from './refusal';

/** What the browser holds of a sign-in. A bare login has no proof. */
export interface SignInTokens {
  handle: string;
  proof: string | undefined;
}

/** The transaction must have read the user's endings. */
export function writeSignIn(
  transaction: Transaction,
  { backend, shown }: Call,
  grant: Grant & { request?: LinkRequest },
  { handle, proof }: SignInTokens,
): void {
  if (isOvertaken(endingsIn(transaction, grant.userId), grant)) {
    throw new Refused('expired', 'ended-since-sign-in');
  }
  transaction.put('signIns', digest(handle), {
    ...grant,
    shown,
    proofDigest: proof && digest(proof),
    expiresAt: backend.now() + LIFETIMES.signIn,
  });
}

/** Gives the handle, and what there is to choose. */
export async function describeSignIn(
  call: Call,
  grant: Grant,
  { handle, proof, email }: SignInTokens & { email?: string },
): Promise<SignedIn> {
  const { backend } = call;
  const [locations, links] = await Promise.all([
    linkableLocations(call, { userId: grant.userId, handle }),
    proof ? earlierLinksOf(backend, grant) : [],
  ]);
  return {
    status: 'ok',
    code: handle,
    locations,
    ...(proof && { proof }),
    ...(email && { email }),
    ...describeEarlierLinks(links, Object.keys(locations), backend.policy.maxLinks),
  };
}

/** For someone whose account has no second factor, or whose ID token has passed it. */
export async function beginSignIn(
  call: Call,
  grant: Grant,
  { request, email }: { request?: LinkRequest; email?: string },
): Promise<SignedIn> {
  const { backend, shown, facts } = call;
  facts.userId = grant.userId;
  const tokens = { handle: newToken(), proof: request && newToken() };
  const [signedIn] = await Promise.all([
    describeSignIn(call, grant, { ...tokens, email }),
    backend.store.transact([endingsKey(grant.userId)], (transaction) =>
      writeSignIn(transaction, call, { ...grant, request }, tokens),
    ),
  ]);
  backend.tally.count(grant.assistant, shown, 'signedIn');
  return signedIn;
}

/** Whether Firebase's name for a way to sign in is one of the site's social providers. */
export function isOfferedProvider({ backend }: Call, provider: string): boolean {
  return backend.policy.providers.some((name) => provider === `${name}.com`);
}

/** An ID token may be from before the factor was enrolled. */
export async function lacksSecondFactor({ backend }: Call, session: Session): Promise<boolean> {
  if (session.passedSecondFactor) return false;
  return (await backend.identity.findAccount(session.userId))?.hasSecondFactor ?? false;
}
