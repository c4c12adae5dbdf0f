import type { Data, Firestore, Write } from '../google/firestore';
import { toValue } from '../google/firestore-values';
import { Draft, type Slot } from './draft';
import { seal, unseal, type Envelope } from './format';
import type { Kind, Records, UserKind } from './records';
import type { Entry, Key, Store, Transaction } from './store';

const PAGE_SIZE = 200;

/** A TTL policy acts only on a Timestamp, which is how a Date is stored. */
function toWrite({ key, envelope }: Slot): Write {
  const expiresAt = envelope?.expiresAt === undefined ? undefined : new Date(envelope.expiresAt);
  return { path: key.join('/'), data: envelope && { ...envelope, expiresAt } };
}

function toEnvelope({ expiresAt, ...rest }: Data): Envelope {
  return { ...rest, expiresAt: (expiresAt as Date | undefined)?.getTime() } as Envelope;
}

/** The production store: one collection for each kind, in a database of its own. */
export class FirestoreStore implements Store {
  constructor(private readonly database: Firestore) {}

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    const [document] = await this.database.read([`${kind}/${id}`]);
    return document && unseal(kind, toEnvelope(document));
  }

  put<K extends Kind>(kind: K, id: string, record: Records[K]): Promise<void> {
    return this.database.write([toWrite({ key: [kind, id], envelope: seal(record) })]);
  }

  transact<Result>(keys: Key[], decide: (transaction: Transaction) => Result): Promise<Result> {
    const paths = keys.map((key) => key.join('/'));
    return this.database.transact(paths, (documents) => {
      const envelopes = documents.map((document) => document && toEnvelope(document));
      const draft = new Draft(keys.map((key, index) => ({ key, envelope: envelopes[index] })));
      const result = decide(draft);
      return [result, draft.writes.map(toWrite)];
    });
  }

  ofUser<K extends UserKind>(kind: K, userId: string): Promise<Entry<K>[]> {
    const fieldFilter = { field: { fieldPath: 'userId' }, op: 'EQUAL', value: toValue(userId) };
    return this.entries(kind, { where: { fieldFilter } });
  }

  linksAt(location: string): Promise<Entry<'links'>[]> {
    const field = { fieldPath: 'data.locations' };
    const fieldFilter = { field, op: 'ARRAY_CONTAINS', value: toValue(location) };
    return this.entries('links', { where: { fieldFilter } });
  }

  async *all<K extends Kind>(kind: K, start?: string): AsyncIterable<Entry<K>> {
    const cursor = (id: string, before: boolean): object => ({
      values: [{ referenceValue: this.database.nameOf(`${kind}/${id}`) }],
      before,
    });
    const orderBy = [{ field: { fieldPath: '__name__' } }];
    let startAt = start ? cursor(start, true) : undefined;
    do {
      const page = await this.entries(kind, { orderBy, startAt, limit: PAGE_SIZE });
      yield* page;
      const last = page[PAGE_SIZE - 1];
      startAt = last && cursor(last.id, false);
    } while (startAt);
  }

  /** An idle connection keeps no process alive. */
  async close(): Promise<void> {}

  private async entries<K extends Kind>(kind: K, query: object): Promise<Entry<K>[]> {
    const documents = await this.database.query(kind, query);
    return documents.map(([id, document]) => ({ id, record: unseal(kind, toEnvelope(document)) }));
  }
}
