import type { Config } from '@porchlight/shared/config';
import type { ContactMessage, LinkSummary } from '@porchlight/shared/contract';
import { dayOf } from '../funnel/tally';
import { importLinks, type ImportResult, type OldLink } from '../links/import-links';
import { endLinks, listLinks } from '../links/links';
import { LocalAccounts } from '../local/local-accounts';
import { openLocalStore } from '../local/local-store';
import type { Count } from '../storage/records';
import { customerData, eraseCustomer, type CustomerData } from './customer';
import type { RecordSource } from './source';

export interface ReceivedMessage extends ContactMessage {
  id: string;
  /** In ISO 8601. */
  receivedAt: string;
}

/** What the operator's commands may do, whether the site is running or not. */
export interface Records {
  /** One result for each row, in their order. A dry run gives the same, and writes nothing. */
  importLinks(rows: OldLink[], options?: { dryRun?: boolean }): Promise<ImportResult[]>;
  findUserId(email: string): Promise<string | undefined>;
  /** Oldest first. */
  listLinks(userId: string): Promise<LinkSummary[]>;
  /** Ends the user's links, or those that `choose` picks, and gives the ended ones. */
  revokeLinks(userId: string, choose?: (link: LinkSummary) => boolean): Promise<LinkSummary[]>;
  /** Oldest first. */
  messages(): AsyncIterable<ReceivedMessage>;
  customerData(email: string): Promise<CustomerData>;
  eraseCustomer(email: string): Promise<CustomerData>;
  /** The funnel's counts from the start of that day on. The same thing may be counted in several. */
  counts(since?: Date): Promise<Count[]>;
  close(): Promise<void>;
}

function localSource(dataDir: string): RecordSource {
  return {
    store: openLocalStore(dataDir),
    findUserId: async (email) =>
      new LocalAccounts(dataDir).allUsers().find((user) => user.email === email)?.localId,
  };
}

export async function openRecords(
  { config, dataDir }: { config: Config; dataDir: string },
  { production }: { production: boolean },
): Promise<Records> {
  const source = production
    ? await (await import('./production-source')).productionSource(config)
    : localSource(dataDir);
  const { store, findUserId } = source;
  const tidy = (email: string): string => email.trim().toLowerCase();

  return {
    importLinks: (rows, options) => importLinks(store, rows, { ...options, now: Date.now() }),
    findUserId: (email) => findUserId(tidy(email)),
    listLinks: (userId) => listLinks(store, userId),
    async revokeLinks(userId, choose = () => true) {
      const links = (await listLinks(store, userId)).filter(choose);
      const ids = links.map(({ id }) => id);
      await endLinks(store, ids, Date.now());
      return links;
    },
    async *messages() {
      for await (const { id, record } of store.all('messages')) {
        const { expiresAt = Infinity, receivedAt, ...message } = record;
        if (expiresAt > Date.now())
          yield { id, receivedAt: new Date(receivedAt).toISOString(), ...message };
      }
    },
    customerData: (email) => customerData(source, tidy(email)),
    eraseCustomer: (email) => eraseCustomer(source, tidy(email)),
    async counts(since) {
      const counts: Count[] = [];
      for await (const { record } of store.all('counts', since && dayOf(since.getTime())))
        counts.push(...record.counts);
      return counts;
    },
    close: () => store.close(),
  };
}
