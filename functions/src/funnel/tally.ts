import { randomUUID } from 'node:crypto';
import type { Assistant, Shown } from '@porchlight/shared/contract';
import { DAY, SECOND } from '../limits';
import type { Count } from '../storage/records';
import type { Store } from '../storage/store';

/** Firestore takes one write a second to a document. */
const SAVE_AFTER = SECOND;
const RETRY_AFTER = 10 * SECOND;
const KEPT_FOR = 30 * DAY;
/** Anyone can name a release, so a full record is followed by another, and nothing is crowded out. */
const COUNTS_IN_A_RECORD = 200;

interface Sheet {
  id: string;
  counts: Map<string, Count>;
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * Counts in memory, and saves a moment later into a record that no other instance writes. So no
 * request waits for it or fails by it, and no document is hot.
 */
export class Tally {
  private sheet?: Sheet;
  private readonly unsaved = new Set<Sheet>();
  private timer?: NodeJS.Timeout;
  private saving = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  count(assistant: Assistant, shown: Shown | undefined, step: string): void {
    if (!shown) return;
    const day = dayOf(this.now());
    if (!this.sheet?.id.startsWith(day) || this.sheet.counts.size >= COUNTS_IN_A_RECORD) {
      this.sheet = { id: `${day}-${randomUUID()}`, counts: new Map() };
    }
    const { release, trial } = shown;
    const key = [assistant, release, trial, step].join(' ');
    const count = (this.sheet.counts.get(key)?.count ?? 0) + 1;
    this.sheet.counts.set(key, { assistant, release, trial, step, count });
    this.unsaved.add(this.sheet);
    this.saveAfter(SAVE_AFTER);
  }

  /** Never rejects. What could not be saved is tried again. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.saving = this.saving.then(async () => {
      for (const sheet of [...this.unsaved]) {
        this.unsaved.delete(sheet);
        const record = { counts: [...sheet.counts.values()], expiresAt: this.now() + KEPT_FOR };
        await this.store.put('counts', sheet.id, record).catch(() => {
          this.unsaved.add(sheet);
          this.saveAfter(RETRY_AFTER);
        });
      }
    }));
  }

  private saveAfter(delay: number): void {
    this.timer ??= setTimeout(() => void this.save(), delay).unref();
  }
}
