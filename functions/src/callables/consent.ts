import type { Assistant, Consented } from '@porchlight/shared/contract';
import * as z from 'zod';
import { LIFETIMES, SIZES } from '../limits';
import { endLinks } from '../links/links';
import { checkGrant } from '../links/standing';
import { digest, newToken } from '../tokens';
import { readPayload, type Call } from './call';
import { checkChosen, locationIdsSchema } from './chosen-locations';
import { redirectWithCode } from './link-request';
import { Refused } from './refusal';

const consentSchema = z.object({
  userId: z.string().max(SIZES.id),
  locations: locationIdsSchema,
  proof: z.string().max(SIZES.id).nullish(),
  endEarlierLinks: z.boolean().nullish(),
});

export async function consent(call: Call, assistant: Assistant): Promise<Consented> {
  const { backend, facts } = call;
  const {
    userId: handle,
    proof,
    locations: ids,
    endEarlierLinks,
  } = readPayload(consentSchema, call.data);
  if (ids.length === 0) throw new Refused('no-location');

  const now = backend.now();
  const signInId = digest(handle);
  const signIn = await backend.store.get('signIns', signInId);
  if (!signIn) throw new Refused('expired', 'unknown-handle');
  if (signIn.assistant !== assistant) throw new Refused('expired', 'other-assistants-handle');
  if (signIn.expiresAt <= now) throw new Refused('expired');
  const { userId, signedInAt, request, shown } = signIn;
  if (request && digest(proof ?? '') !== signIn.proofDigest) {
    throw new Refused('expired', 'wrong-proof');
  }
  if (endEarlierLinks && !request) throw new Refused('expired', 'ending-without-proof');

  facts.userId = userId;
  const standing = await checkGrant(backend, signIn);
  if ('ended' in standing) throw new Refused('expired', standing.ended);
  await checkChosen(backend, userId, ids);

  // The handle has been in the address bar. Only a bare login, which has no other way to learn a
  // code, keeps it as its code.
  const code = request ? newToken() : handle;
  const codeId = digest(code);
  const isFirst = await backend.store.transact([['signIns', signInId]], (transaction) => {
    const current = transaction.get('signIns', signInId);
    if (!current) throw new Refused('expired', 'already-redeemed');
    if (current.codeId) transaction.remove('codes', current.codeId);
    transaction.put('signIns', signInId, { ...current, codeId });
    transaction.put('codes', codeId, {
      assistant,
      userId,
      signedInAt,
      shown,
      signInId,
      locations: ids,
      redirectUri: request?.redirectUri,
      codeChallenge: request?.codeChallenge,
      expiresAt: request ? now + LIFETIMES.code : signIn.expiresAt,
    });
    return !current.codeId;
  });
  if (isFirst) backend.tally.count(assistant, shown, 'consented');
  if (endEarlierLinks) {
    // Not one that was made since the sign-in, which the customer has not been shown.
    const earlier = (await backend.store.ofUser('links', userId))
      .filter(({ record }) => record.assistant === assistant && record.createdAt <= signedInAt)
      .map(({ id }) => id);
    await endLinks(backend.store, earlier, now);
    facts.ended = earlier.length;
  }
  return {
    status: 'ok',
    msg: 'The locations are authorised.',
    ...(request && { redirect: redirectWithCode(request, code) }),
  };
}
