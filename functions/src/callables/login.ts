import {
  clientOf,
  type Assistant,
  type LinkRequest,
  type SignedIn,
} from '@porchlight/shared/contract';
import * as z from 'zod';
import { LIFETIMES, SIZES } from '../limits';
import { offeredLocations } from '../links/locations';
import type { Grant } from '../storage/records';
import { digest, newToken } from '../tokens';
import { readPayload, type Call } from './call';
import { checkPasswordWithinLimits } from './guess-limits';
import { checkLinkRequest, linkRequestSchema } from './link-request';
import { Refused } from './refusal';

const SOCIAL_PROVIDERS = ['google.com', 'apple.com'];

const passwordLoginSchema = z.object({
  request: linkRequestSchema,
  email: z.string().trim().toLowerCase().min(1).max(SIZES.email),
  password: z.string().min(1).max(SIZES.password),
});

// The payload's email, localId and the rest are only claims, so they are never read.
const socialLoginSchema = z.object({
  request: linkRequestSchema,
  idToken: z.string().min(1).max(SIZES.idToken),
});

async function beginSignIn(
  { backend, facts }: Call,
  grant: Grant,
  { request, email }: { request?: LinkRequest; email?: string },
): Promise<SignedIn> {
  const { userId } = grant;
  facts.userId = userId;
  const handle = newToken();
  const proof = request && newToken();

  const [locations] = await Promise.all([
    backend.locations.ofUser(userId),
    backend.store.put('signIns', digest(handle), {
      ...grant,
      request,
      proofDigest: proof && digest(proof),
      expiresAt: backend.now() + LIFETIMES.signIn,
    }),
  ]);
  return {
    status: 'ok',
    code: handle,
    locations: offeredLocations(locations, { userId, handle, roles: backend.policy.roles }),
    ...(proof && { proof }),
    ...(email && { email }),
  };
}

export async function passwordLogin(call: Call, assistant: Assistant): Promise<SignedIn> {
  const { backend, caller, facts } = call;
  const { request, ...credentials } = readPayload(passwordLoginSchema, call.data);
  checkLinkRequest(request, clientOf(backend.policy, assistant));
  facts.address = caller.address;

  // Taken first, so that a reset during the check still counts as later.
  const signedInAt = backend.now();
  const check = await checkPasswordWithinLimits(call, credentials);
  if (check.verdict === 'throttled') throw new Refused('try-later', 'throttled-by-identity');
  if (check.verdict === 'second-factor') throw new Refused('second-factor');
  // Firebase may say "disabled" whatever the password, which would show that the email is known.
  if (check.verdict === 'disabled') throw new Refused('bad-credentials', 'user-disabled');
  if (check.verdict !== 'accepted') throw new Refused('bad-credentials');

  const { userId, email } = check;
  return beginSignIn(call, { assistant, userId, signedInAt }, { request, email });
}

export async function socialLogin(call: Call, assistant: Assistant): Promise<SignedIn> {
  const { backend } = call;
  const { request, idToken } = readPayload(socialLoginSchema, call.data);
  checkLinkRequest(request, clientOf(backend.policy, assistant));

  const signedInAt = backend.now();
  const check = await backend.identity.checkIdToken(idToken);
  if (check.verdict === 'disabled') throw new Refused('account-disabled');
  if (check.verdict !== 'accepted') throw new Refused('social-rejected', `token-${check.verdict}`);
  if (!SOCIAL_PROVIDERS.includes(check.provider)) {
    throw new Refused('social-rejected', 'other-provider');
  }
  const isRecent = signedInAt - check.signedInAt <= LIFETIMES.socialSignIn;
  if (!isRecent) throw new Refused('social-rejected', 'old-sign-in');

  const { userId, email } = check;
  return beginSignIn(call, { assistant, userId, signedInAt }, { request, email });
}
