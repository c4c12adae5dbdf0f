import type { Config } from '@porchlight/shared/config';
import type { ContactMessage, LinkSummary } from '@porchlight/shared/contract';
import { importLinks, type ImportResult, type OldLink } from '../links/import-links';
import { endLinks, listLinks } from '../links/links';
import { LocalAccounts } from '../local/local-accounts';
import { openLocalStore } from '../local/local-store';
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
  const { store, findUserId } = production
    ? await (await import('./production-source')).productionSource(config)
    : localSource(dataDir);

  return {
    importLinks: (rows, options) => importLinks(store, rows, { ...options, now: Date.now() }),
    findUserId: (email) => findUserId(email.trim().toLowerCase()),
    listLinks: (userId) => listLinks(store, userId),
    async revokeLinks(userId, choose = () => true) {
      const links = (await listLinks(store, userId)).filter(choose);
      const ids = links.map(({ id }) => id);
      await endLinks(store, ids, Date.now());
      return links;
    },
    async *messages() {
      for await (const { id, record } of store.all('messages')) {
        yield { ...record, id, receivedAt: new Date(record.receivedAt).toISOString() };
      }
    },
    close: () => store.close(),
  };
}
