import type { Backend } from '../backend';
import type { Key, Transaction } from '../storage/store';
import { digest } from '../tokens';
import { Refused } from './refusal';

export interface Limit {
  name: string;
  /** Whose attempts are counted. Only its digest is stored. */
  subject: string[];
  attempts: number;
  window: number;
}

function keyOf({ name, subject }: Limit): Key {
  return ['attempts', digest(JSON.stringify([name, ...subject]))];
}

function timesWithin(transaction: Transaction, limit: Limit, now: number): number[] {
  const times = transaction.get('attempts', keyOf(limit)[1])?.times ?? [];
  return times.filter((time) => time > now - limit.window);
}

function saveTimes(transaction: Transaction, limit: Limit, times: number[]): void {
  const [, id] = keyOf(limit);
  if (times.length === 0) transaction.remove('attempts', id);
  else transaction.put('attempts', id, { times, expiresAt: Math.max(...times) + limit.window });
}

/**
 * Counts an attempt against every limit, or refuses it and counts nothing. Counting before the work
 * is what stops simultaneous attempts from all passing. The result takes the attempt back.
 */
export async function countAttempt(
  backend: Backend,
  limits: Limit[],
): Promise<() => Promise<void>> {
  const now = backend.now();
  const keys = limits.map(keyOf);

  await backend.store.transact(keys, (transaction) => {
    for (const limit of limits) {
      const times = timesWithin(transaction, limit, now);
      if (times.length >= limit.attempts) throw new Refused('try-later', `limit-${limit.name}`);
      saveTimes(transaction, limit, [...times, now]);
    }
  });

  return () =>
    backend.store.transact(keys, (transaction) => {
      for (const limit of limits) {
        const times = timesWithin(transaction, limit, now);
        const ours = times.indexOf(now);
        const others = times.filter((_time, index) => index !== ours);
        saveTimes(transaction, limit, others);
      }
    });
}
