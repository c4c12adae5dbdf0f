import { seal, unseal, type Envelope } from './format';
import type { Kind, Records } from './records';
import type { Key, Transaction } from './store';

/** What a key holds. No envelope means no record. */
export interface Slot {
  key: Key;
  envelope: Envelope | undefined;
}

/** Collects a transaction's writes, so that both stores apply them after all reads, or never. */
export class Draft implements Transaction {
  private readonly read: Map<string, Slot>;
  private readonly written = new Map<string, Slot>();

  constructor(read: Slot[]) {
    this.read = new Map(read.map((slot) => [slot.key.join('/'), slot]));
  }

  get writes(): Slot[] {
    return [...this.written.values()];
  }

  get<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    const path = `${kind}/${id}`;
    const slot = this.written.get(path) ?? this.read.get(path);
    if (!slot) throw new Error(`The transaction did not declare its read of ${kind}`);
    return slot.envelope && unseal(kind, slot.envelope);
  }

  put<K extends Kind>(kind: K, id: string, record: Records[K]): void {
    this.written.set(`${kind}/${id}`, { key: [kind, id], envelope: seal(record) });
  }

  remove(kind: Kind, id: string): void {
    this.written.set(`${kind}/${id}`, { key: [kind, id], envelope: undefined });
  }
}
