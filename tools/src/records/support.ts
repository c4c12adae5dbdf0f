// What support does with customers' links.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyEnding,
  endEveryLink,
  linksInScope,
  prospectOf,
  SECOND,
  summaries,
  type Entry,
  type LinkPolicy,
  type Prospect,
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
  /** Absent for a link that has just been ended or narrowed. */
  prospect?: Prospect;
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

/** By customer, and then oldest first. */
async function described(source: RecordSource, links: Entry<'links'>[]): Promise<CustomerLink[]> {
  const byOwner = new Map<string, Entry<'links'>[]>(ownersOf(links).map((userId) => [userId, []]));
  for (const link of links) byOwner.get(link.record.userId)?.push(link);
  const users = await source.findUsers([...byOwner.keys()]);
  return [...byOwner].flatMap(([userId, own]) => {
    const email = users.get(userId)?.email;
    return summaries(own, source.now()).map((link) => ({ ...link, userId, email }));
  });
}

/** Each with what its token would get now. */
export async function listChosen(
  source: RecordSource,
  policy: LinkPolicy,
  choice: LinkChoice,
): Promise<CustomerLink[]> {
  const links = await chosenLinks(source, choice);
  const lookUps = ownersOf(links).map(async (id) => [id, await source.findAccount(id)] as const);
  const accounts = new Map(await Promise.all(lookUps));
  const ids = new Set(links.flatMap(({ record }) => record.locations));
  const found = await source.locations.withIds([...ids]);
  const prospects = new Map(
    links.map(({ id, record }) => [
      id,
      prospectOf(policy, record, accounts.get(record.userId), found),
    ]),
  );
  const listed = await described(source, links);
  return listed.map((link) => ({ ...link, prospect: prospects.get(link.id) }));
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
