import type { Assistant } from '@porchlight/shared/contract';
import type { Link } from '../storage/records';
import type { Key, Store, Transaction } from '../storage/store';
import { digest } from '../tokens';

const ROWS_IN_A_TRANSACTION = 500;

/** A link of the server that this one replaces. */
export interface OldLink {
  assistant: Assistant;
  userId: string;
  token: string;
  locations: string[];
}

/**
 * Only a `new` link is written. A `present` one is stored just so; an `ended` one was imported and
 * has ended since; a `conflict` is a token stored with another assistant, user or locations.
 */
export type ImportResult = 'new' | 'present' | 'ended' | 'conflict';

function isSameLink(one: Link, other: Link): boolean {
  const locations = new Set(one.locations);
  return (
    one.assistant === other.assistant &&
    one.userId === other.userId &&
    locations.size === other.locations.length &&
    other.locations.every((id) => locations.has(id))
  );
}

function judge(
  transaction: Transaction,
  { id, link }: { id: string; link: Link },
  added: Map<string, Link>,
): ImportResult {
  if (transaction.get('endedImports', id)) return 'ended';
  const stored = added.get(id) ?? transaction.get('links', id);
  if (stored) return isSameLink(stored, link) ? 'present' : 'conflict';
  added.set(id, link);
  return 'new';
}

/** Gives one result for each row, in their order. */
export async function importLinks(
  store: Store,
  rows: OldLink[],
  { now, dryRun = false }: { now: number; dryRun?: boolean },
): Promise<ImportResult[]> {
  const candidates = rows.map(({ token, assistant, userId, locations }) => {
    const link: Link = {
      assistant,
      userId,
      locations: [...new Set(locations)],
      signedInAt: now,
      createdAt: now,
      imported: true,
    };
    return { id: digest(token), link };
  });

  const results: ImportResult[] = [];
  // A dry run writes nothing, so it remembers what the earlier transactions would have written.
  let unwritten = new Map<string, Link>();
  for (let start = 0; start < candidates.length; start += ROWS_IN_A_TRANSACTION) {
    const batch = candidates.slice(start, start + ROWS_IN_A_TRANSACTION);
    const keys = batch.flatMap(({ id }): Key[] => [
      ['links', id],
      ['endedImports', id],
    ]);
    const { verdicts, added } = await store.transact(keys, (transaction) => {
      const added = new Map(unwritten);
      const verdicts = batch.map((candidate) => judge(transaction, candidate, added));
      if (!dryRun) added.forEach((link, id) => transaction.put('links', id, link));
      return { verdicts, added };
    });
    if (dryRun) unwritten = added;
    results.push(...verdicts);
  }
  return results;
}
