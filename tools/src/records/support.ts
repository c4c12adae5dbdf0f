// What support does with customers' links.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyEnding,
  endEveryLink,
  linksInScope,
  SECOND,
  summaries,
  type Entry,
} from '@porchlight/functions';
import type { Assistant, LinkSummary } from '@porchlight/shared/contract';
import type { RecordSource } from './source';

/** It names a user, a location or both. Each further key narrows it. */
export interface LinkChoice {
  userId?: string;
  location?: string;
  assistant?: Assistant;
  linkId?: string;
}

export interface CustomerLink extends LinkSummary {
  userId: string;
  email?: string;
}

async function chosenLinks(source: RecordSource, choice: LinkChoice): Promise<Entry<'links'>[]> {
  const { userId, location, assistant, linkId } = choice;
  const locations = location === undefined ? undefined : [location];
  const links = await (userId
    ? linksInScope(source, { userId, locations })
    : source.store.linksAt(location ?? ''));
  return links.filter(
    ({ id, record }) =>
      (linkId ?? id) === id && (assistant ?? record.assistant) === record.assistant,
  );
}

function ownersOf(links: Entry<'links'>[]): string[] {
  return [...new Set(links.map(({ record }) => record.userId))];
}

async function described(source: RecordSource, links: Entry<'links'>[]): Promise<CustomerLink[]> {
  const users = await source.findUsers(ownersOf(links));
  return ownersOf(links).flatMap((userId) => {
    const own = links.filter(({ record }) => record.userId === userId);
    const email = users.get(userId)?.email;
    return summaries(own, source.now()).map((link) => ({ ...link, userId, email }));
  });
}

/** By customer, and then oldest first. */
export async function listChosen(
  source: RecordSource,
  choice: LinkChoice,
): Promise<CustomerLink[]> {
  return described(source, await chosenLinks(source, choice));
}

/** A member who has no link yet may be in the middle of making one. */
async function membersOf({ locations }: RecordSource, id = ''): Promise<string[]> {
  return Object.keys((await locations.withIds([id])).get(id)?.userDetails ?? {});
}

/** Runs `end` for each user, with a time that is after their sessions and before any new one. */
export async function afterEverySession(
  source: RecordSource,
  userIds: string[],
  end: (userId: string, at: number) => Promise<void>,
): Promise<void> {
  const users = await source.findUsers(userIds);
  for (const userId of userIds) {
    // This machine's clock may be behind.
    await end(userId, Math.max(source.now(), users.get(userId)?.lastSignedInAt ?? 0));
  }
  // A session's start is known only to the second, so one in this second would count as earlier.
  await sleep(SECOND - (source.now() % SECOND) + 1);
}

/** Gives the links as they were. With a location, each loses only that, and ends if it has no other. */
export async function revokeChosen(
  source: RecordSource,
  choice: LinkChoice,
): Promise<CustomerLink[]> {
  const { userId: customer, location, assistant, linkId } = choice;
  const links = await chosenLinks(source, choice);
  const others = linkId ? [] : customer ? [customer] : await membersOf(source, location);
  const userIds = [...new Set([...ownersOf(links), ...others])];
  const locations = location === undefined ? undefined : [location];

  const ended = linkId ? links : [];
  await afterEverySession(source, userIds, async (userId, at) => {
    const scope = { userId, locations, reason: 'support', at } as const;
    const own = links[0]?.record.assistant;
    if (linkId) await applyEnding(source, { ...scope, assistant: own, linkIds: [linkId] });
    else ended.push(...(await endEveryLink(source, { ...scope, assistant })));
  });
  return described(source, ended);
}
