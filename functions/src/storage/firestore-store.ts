import {
  FieldPath,
  type DocumentData,
  type DocumentReference,
  type Firestore,
  type QueryDocumentSnapshot,
  type Timestamp,
} from 'firebase-admin/firestore';
import { Draft } from './draft';
import { seal, unseal, type Envelope } from './format';
import type { Kind, Records, UserKind } from './records';
import type { Entry, Key, Store, Transaction } from './store';

const PAGE_SIZE = 200;

/** Firestore refuses half of an emoji, which a field's length limit can leave behind. */
function wellFormed(_name: string, value: unknown): unknown {
  return typeof value === 'string' ? Buffer.from(value).toString() : value;
}

/** JSON, as in the local store. But a TTL policy acts only on a Timestamp, which a Date becomes. */
function toDocument({ expiresAt, ...rest }: Envelope): DocumentData {
  const fields = JSON.parse(JSON.stringify(rest), wellFormed) as DocumentData;
  return expiresAt === undefined ? fields : { ...fields, expiresAt: new Date(expiresAt) };
}

function toEnvelope(document: DocumentData): Envelope {
  const expiresAt = document.expiresAt as Timestamp | undefined;
  return { ...(document as Envelope), expiresAt: expiresAt?.toMillis() };
}

function toEntry<K extends Kind>(kind: K, snapshot: QueryDocumentSnapshot): Entry<K> {
  return { id: snapshot.id, record: unseal(kind, toEnvelope(snapshot.data())) };
}

/** The production store: one collection for each kind, in a database of its own. */
export class FirestoreStore implements Store {
  constructor(private readonly database: Firestore) {}

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    const document = (await this.at([kind, id]).get()).data();
    return document && unseal(kind, toEnvelope(document));
  }

  async put<K extends Kind>(kind: K, id: string, record: Records[K]): Promise<void> {
    await this.at([kind, id]).set(toDocument(seal(record)));
  }

  transact<Result>(keys: Key[], decide: (transaction: Transaction) => Result): Promise<Result> {
    return this.database.runTransaction(async (transaction) => {
      const references = keys.map((key) => this.at(key));
      const snapshots = keys.length > 0 ? await transaction.getAll(...references) : [];
      const draft = new Draft(
        keys.map((key, index) => {
          const document = snapshots[index]?.data();
          return { key, envelope: document && toEnvelope(document) };
        }),
      );
      const result = decide(draft);
      for (const { key, envelope } of draft.writes) {
        if (envelope) transaction.set(this.at(key), toDocument(envelope));
        else transaction.delete(this.at(key));
      }
      return result;
    });
  }

  async ofUser<K extends UserKind>(kind: K, userId: string): Promise<Entry<K>[]> {
    const { docs } = await this.database.collection(kind).where('userId', '==', userId).get();
    return docs.map((snapshot) => toEntry(kind, snapshot));
  }

  async linksAt(location: string): Promise<Entry<'links'>[]> {
    const links = this.database.collection('links');
    const { docs } = await links.where('data.locations', 'array-contains', location).get();
    return docs.map((snapshot) => toEntry('links', snapshot));
  }

  async *all<K extends Kind>(kind: K, start?: string): AsyncIterable<Entry<K>> {
    let page = this.database.collection(kind).orderBy(FieldPath.documentId()).limit(PAGE_SIZE);
    if (start) page = page.startAt(start);
    for (;;) {
      const { docs } = await page.get();
      for (const snapshot of docs) yield toEntry(kind, snapshot);
      if (docs.length < PAGE_SIZE) return;
      page = page.startAfter(docs.at(-1));
    }
  }

  close(): Promise<void> {
    return this.database.terminate();
  }

  private at([kind, id]: Key): DocumentReference {
    return this.database.collection(kind).doc(id);
  }
}
