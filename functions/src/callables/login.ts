import { accountEmail, clientOf, type Assistant, type SignedIn } from '@porchlight/shared/contract';
import * as z from 'zod';
import { factorsOf } from '../identity/toolkit';
import { LIFETIMES, MINUTE, SIZES } from '../limits';
import { readPayload, type Call } from './call';
import { checkPasswordWithinLimits } from './guess-limits';
import { checkLinkRequest, linkRequestSchema } from './link-request';
import { countAttempt } from './rate-limit';
import { Refused, refusalFor } from './refusal';
import { askForSecondFactor } from './second-factor';
import { beginSignIn, isOfferedProvider, lacksSecondFactor } from './sign-in';

const passwordLoginSchema = z.object({
  request: linkRequestSchema,
  email: z.string().overwrite(accountEmail).min(1).max(SIZES.email),
  password: z.string().min(1).max(SIZES.password),
});

// The payload's email, localId and the rest are only claims, so they are never read.
const socialLoginSchema = z.object({
  request: linkRequestSchema,
  idToken: z.string().min(1).max(SIZES.idToken),
});

const shortText = z.string().max(SIZES.id);
const enrollmentSchema = z.object({
  mfaEnrollmentId: shortText,
  displayName: z.string().max(SIZES.requestField).nullish(),
  phoneInfo: shortText.nullish(),
  totpInfo: z.object({}).nullish(),
});
const pendingLoginSchema = z.object({
  request: linkRequestSchema,
  pending: z.object({
    mfaPendingCredential: z.string().min(1).max(SIZES.idToken),
    mfaInfo: z.array(enrollmentSchema).max(SIZES.factors),
  }),
});

export async function passwordLogin(call: Call, assistant: Assistant): Promise<SignedIn> {
  const { backend, caller, facts } = call;
  const { request, ...credentials } = readPayload(passwordLoginSchema, call.data);
  checkLinkRequest(request, clientOf(backend.policy, assistant));
  facts.address = caller.address;

  // Taken first, so that a reset during the check still counts as later.
  const signedInAt = backend.now();
  const check = await checkPasswordWithinLimits(call, credentials);
  if (check.verdict === 'second-factor') {
    return askForSecondFactor(call, check, {
      assistant,
      request,
      signedInAt,
      firstFactor: 'password',
    });
  }
  if (check.verdict !== 'accepted') throw refusalFor(check, facts);

  const { userId, email } = check;
  return beginSignIn(call, { assistant, userId, signedInAt }, { request, email });
}

/** All of it is only a claim until Firebase takes a code for it. */
async function pendingSocialLogin(call: Call, assistant: Assistant): Promise<never> {
  const { backend, caller } = call;
  const { request, pending } = readPayload(pendingLoginSchema, call.data);
  checkLinkRequest(request, clientOf(backend.policy, assistant));
  await countAttempt(backend, [
    { name: 'pending-social', subject: [caller.address], attempts: 100, window: 15 * MINUTE },
  ]);
  return askForSecondFactor(
    call,
    { credential: pending.mfaPendingCredential, factors: factorsOf(pending.mfaInfo) },
    { assistant, request, signedInAt: backend.now(), firstFactor: 'social' },
  );
}

export async function socialLogin(call: Call, assistant: Assistant): Promise<SignedIn> {
  const { backend, data } = call;
  if (Object.hasOwn(data ?? {}, 'pending')) return pendingSocialLogin(call, assistant);
  const { request, idToken } = readPayload(socialLoginSchema, data);
  checkLinkRequest(request, clientOf(backend.policy, assistant));

  const signedInAt = backend.now();
  const check = await backend.identity.checkIdToken(idToken);
  if (check.verdict === 'disabled') throw new Refused('account-disabled');
  if (check.verdict !== 'accepted') throw new Refused('social-rejected', `token-${check.verdict}`);
  if (!isOfferedProvider(call, check.provider))
    throw new Refused('social-rejected', 'other-provider');
  const isRecent = signedInAt - check.signedInAt <= LIFETIMES.socialSignIn;
  if (!isRecent) throw new Refused('social-rejected', 'old-sign-in');

  const { userId, email, signedInAt: authenticatedAt } = check;
  if (await lacksSecondFactor(call, check)) {
    throw new Refused('social-rejected', 'token-without-second-factor');
  }
  return beginSignIn(call, { assistant, userId, signedInAt, authenticatedAt }, { request, email });
}
