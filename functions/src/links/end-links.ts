import type { Backend } from '../backend';
import { USER_KINDS, type Link } from '../storage/records';
import type { Entry } from '../storage/store';
import { endsSessions, keysOf, writeEnding, type Ending } from './ending';
import { endingLine } from './ending-log';

/** All that an ending needs, so that a command can make one too. */
export type Ledger = Pick<Backend, 'store' | 'log' | 'now'>;

type Scope = Pick<Ending, 'userId' | 'assistant' | 'locations'>;

export async function linksInScope(
  { store }: Pick<Ledger, 'store'>,
  { userId, assistant, locations }: Scope,
): Promise<Entry<'links'>[]> {
  return (await store.ofUser('links', userId)).filter(
    ({ record }) =>
      (assistant ?? record.assistant) === record.assistant &&
      (locations?.some((id) => record.locations.includes(id)) ?? true),
  );
}

function beganBefore({ signedInAt, authenticatedAt = signedInAt }: Link, ending: Ending): boolean {
  return (endsSessions(ending) ? authenticatedAt : signedInAt) <= ending.at;
}

/** Stores and logs an ending. It can be applied late or twice, and spares what began after it. */
export async function applyEnding(ledger: Ledger, ending: Ending): Promise<void> {
  const write = (each: Ending): Promise<void> =>
    ledger.store.transact(keysOf(each), (transaction) => writeEnding(transaction, each));
  await write(ending);

  // Once the ending is stored no older sign-in can become a link, so this query misses none.
  const others = (ending.everyLink ? await linksInScope(ledger, ending) : [])
    .filter(({ id, record }) => !ending.linkIds.includes(id) && beganBefore(record, ending))
    .map(({ id }) => id);
  if (others.length > 0) await write({ ...ending, linkIds: others });
  ledger.log(endingLine({ ...ending, linkIds: [...ending.linkIds, ...others] }));
}

export function endLink(
  ledger: Ledger,
  { id, record: { userId, assistant } }: Entry<'links'>,
  details: Pick<Ending, 'reason' | 'locations'> & { at?: number },
): Promise<void> {
  return applyEnding(ledger, { userId, assistant, linkIds: [id], at: ledger.now(), ...details });
}

/** Ends all that is in scope now, whichever clock dated it. Gives the links as they were. */
export async function endEveryLink(
  ledger: Ledger,
  scope: Scope & Pick<Ending, 'reason'> & { at?: number },
): Promise<Entry<'links'>[]> {
  const links = await linksInScope(ledger, scope);
  const linkIds = links.map(({ id }) => id);
  await applyEnding(ledger, { at: ledger.now(), ...scope, linkIds, everyLink: true });
  return links;
}

/** Removes every record that names the user: their links, and any linking under way. */
export async function forgetUser(
  ledger: Ledger,
  userId: string,
  reason: 'user-deleted' | 'erased',
): Promise<void> {
  await endEveryLink(ledger, { userId, reason });
  for (const kind of USER_KINDS.filter((each) => each !== 'links')) {
    const entries = await ledger.store.ofUser(kind, userId);
    await ledger.store.transact([], (writes) =>
      entries.forEach(({ id }) => writes.remove(kind, id)),
    );
  }
}
