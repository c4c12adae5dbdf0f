import type { LinkRequest, SignedIn } from '@porchlight/shared/contract';
import type { Session } from '../identity/identity';
import { LIFETIMES } from '../limits';
import { offeredLocations } from '../links/locations';
import { standingLinks } from '../links/standing';
import type { Grant } from '../storage/records';
import { digest, newToken } from '../tokens';
import type { Call } from './call';

/** For someone who has passed every factor: gives the handle, and what there is to choose. */
export async function beginSignIn(
  { backend, shown, facts }: Call,
  grant: Grant,
  { request, email }: { request?: LinkRequest; email?: string },
): Promise<SignedIn> {
  const { userId } = grant;
  facts.userId = userId;
  const handle = newToken();
  const proof = request && newToken();

  const [locations, links] = await Promise.all([
    backend.locations.ofUser(userId),
    proof ? standingLinks(backend, userId) : [],
    backend.store.put('signIns', digest(handle), {
      ...grant,
      shown,
      request,
      proofDigest: proof && digest(proof),
      expiresAt: backend.now() + LIFETIMES.signIn,
    }),
  ]);
  backend.tally.count(grant.assistant, shown, 'signedIn');
  const earlierLinks = links
    .filter(({ assistant }) => assistant === grant.assistant)
    .map((link) => ({ locations: link.locations, createdAt: link.createdAt }));
  return {
    status: 'ok',
    code: handle,
    locations: offeredLocations(locations, { userId, handle, roles: backend.policy.roles }),
    ...(proof && { proof }),
    ...(email && { email }),
    ...(earlierLinks.length > 0 && { earlierLinks }),
  };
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
