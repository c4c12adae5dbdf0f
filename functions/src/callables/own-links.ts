import type { Assistant, LinkSummary } from '@porchlight/shared/contract';
import * as z from 'zod';
import { SIZES } from '../limits';
import { endLinks, listLinks } from '../links/links';
import { changeLink, standingLinks } from '../links/standing';
import { linkingUser, signedInUser } from './app-user';
import { readPayload, type Call } from './call';
import { checkChosen, locationIdsSchema } from './chosen-locations';
import { Refused } from './refusal';

const updateSchema = z.object({ linkId: z.string().max(SIZES.id), locations: locationIdsSchema });

function unlinkSchema(
  assistants: Assistant[],
): z.ZodType<{ linkId: string } | { assistant: Assistant }> {
  return z.union(
    [z.object({ linkId: z.string().max(SIZES.id) }), z.object({ assistant: z.enum(assistants) })],
    { error: `give a linkId, or an assistant: ${assistants.join(' or ')}` },
  );
}

export async function listOwnLinks(call: Call): Promise<{ status: 'ok'; links: LinkSummary[] }> {
  return {
    status: 'ok',
    links: await standingLinks(call.backend, (await signedInUser(call)).userId),
  };
}

/** A link that is gone, or is someone else's, is left alone and gets the same answer. */
export async function unlinkOwn(call: Call): Promise<{ status: 'ok' }> {
  const { backend, facts } = call;
  const { userId } = await signedInUser(call);
  const choice = readPayload(unlinkSchema(Object.keys(backend.policy.assistants)), call.data);

  const chosen = (await listLinks(backend.store, userId)).filter((link) =>
    'linkId' in choice ? link.id === choice.linkId : link.assistant === choice.assistant,
  );
  const ids = chosen.map(({ id }) => id);
  await endLinks(backend.store, ids, backend.now());
  Object.assign(facts, { assistant: chosen[0]?.assistant, ended: ids.length });
  return { status: 'ok' };
}

export async function updateOwnLink(call: Call): Promise<{ status: 'ok' }> {
  const { backend, facts } = call;
  const userId = await linkingUser(call);
  const { linkId, locations } = readPayload(updateSchema, call.data);

  const link = (await standingLinks(backend, userId)).find(({ id }) => id === linkId);
  if (!link) throw new Refused('unknown-link');
  facts.assistant = link.assistant;
  await checkChosen(backend, userId, locations);
  if (!(await changeLink(backend, linkId, { locations }))) throw new Refused('unknown-link');
  return { status: 'ok' };
}
