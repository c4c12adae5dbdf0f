import type { Assistant, LinkSummary } from '@porchlight/shared/contract';
import { HttpsError } from 'firebase-functions/v2/https';
import * as z from 'zod';
import { SIZES } from '../limits';
import { endLinks, listLinks } from '../links/links';
import { standingLinks } from '../links/standing';
import { readPayload, type Call } from './call';

function unlinkSchema(
  assistants: Assistant[],
): z.ZodType<{ linkId: string } | { assistant: Assistant }> {
  return z.union(
    [z.object({ linkId: z.string().max(SIZES.id) }), z.object({ assistant: z.enum(assistants) })],
    { error: `give a linkId, or an assistant: ${assistants.join(' or ')}` },
  );
}

async function signedInUser({ backend, idToken, facts }: Call): Promise<string> {
  const check = idToken ? await backend.identity.checkIdToken(idToken) : undefined;
  if (check?.verdict !== 'accepted') throw new HttpsError('unauthenticated', 'Please sign in.');
  facts.userId = check.userId;
  return check.userId;
}

export async function listOwnLinks(call: Call): Promise<{ status: 'ok'; links: LinkSummary[] }> {
  return { status: 'ok', links: await standingLinks(call.backend, await signedInUser(call)) };
}

/** A link that is gone, or is someone else's, is left alone and gets the same answer. */
export async function unlinkOwn(call: Call): Promise<{ status: 'ok' }> {
  const { backend, facts } = call;
  const userId = await signedInUser(call);
  const choice = readPayload(unlinkSchema(Object.keys(backend.policy.assistants)), call.data);

  const chosen = (await listLinks(backend.store, userId)).filter((link) =>
    'linkId' in choice ? link.id === choice.linkId : link.assistant === choice.assistant,
  );
  const ids = chosen.map(({ id }) => id);
  await endLinks(backend.store, ids, backend.now());
  Object.assign(facts, { assistant: chosen[0]?.assistant, ended: ids.length });
  return { status: 'ok' };
}
