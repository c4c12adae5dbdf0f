import type { Kind, Records, UserKind } from './records';

export type Key = readonly [kind: Kind, id: string];

export interface Entry<K extends Kind> {
  id: string;
  record: Records[K];
}

export interface Transaction {
  /** Only for the keys that the transaction declared. It sees the transaction's own writes. */
  get<K extends Kind>(kind: K, id: string): Records[K] | undefined;
  put<K extends Kind>(kind: K, id: string, record: Records[K]): void;
  remove(kind: Kind, id: string): void;
}

/** An expired record stays readable until its store cleans up, so callers check `expiresAt`. */
export interface Store {
  get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined>;
  put<K extends Kind>(kind: K, id: string, record: Records[K]): Promise<void>;
  /**
   * Reads `keys` and applies the writes of `decide`, all or nothing. `decide` may run again after
   * a conflict, so it must have no other effect. If it throws, nothing is written.
   */
  transact<Result>(keys: Key[], decide: (transaction: Transaction) => Result): Promise<Result>;
  ofUser<K extends UserKind>(kind: K, userId: string): Promise<Entry<K>[]>;
  /** Every user's links that have this location. */
  linksAt(location: string): Promise<Entry<'links'>[]>;
  /** In the order of their ids, from any `start`, in bounded memory. */
  all<K extends Kind>(kind: K, start?: string): AsyncIterable<Entry<K>>;
  close(): Promise<void>;
}
