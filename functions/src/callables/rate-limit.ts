import type { Backend } from '../backend/backend';
import { MINUTE, SECOND } from '../limits';
import { transactJointly } from '../storage/joint-transactions';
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

export class LimitReached extends Refused {
  /** The oldest of the attempts that fill the limit. */
  readonly since: number;

  constructor(
    { name, since, window }: Limit & { since: number },
    /** Of all the limits that are reached. */
    readonly names: string[],
    now: number,
  ) {
    const left = since + window - now;
    super('try-later', `limit-${name}`, `in ${Math.ceil(left / MINUTE)} min`);
    this.since = since;
    this.reply.retryAfter = Math.ceil(left / SECOND);
  }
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
  const reached = await transactJointly(backend.store, keys, (transaction) => {
    const counts = limits.map((limit) => ({ limit, times: timesWithin(transaction, limit, now) }));
    const full = counts.filter(({ limit, times }) => times.length >= limit.attempts);
    if (full.length === 0) {
      for (const { limit, times } of counts) saveTimes(transaction, limit, [...times, now]);
    }
    return full.map(({ limit, times }) => ({ ...limit, since: Math.min(...times) }));
  });
  const [longest] = reached.sort(
    (one, other) => other.since + other.window - one.since - one.window,
  );
  if (longest)
    throw new LimitReached(
      longest,
      reached.map(({ name }) => name),
      now,
    );

  return () =>
    transactJointly(backend.store, keys, (transaction) => {
      for (const limit of limits) {
        const times = timesWithin(transaction, limit, now);
        const ours = times.indexOf(now);
        const others = times.filter((_time, index) => index !== ours);
        saveTimes(transaction, limit, others);
      }
    });
}

/** Does the work within the limits. An outage does not count, nor a result that `counts` denies. */
export async function withinLimits<Result>(
  backend: Backend,
  limits: Limit[],
  { work, counts }: { work(): Promise<Result>; counts(result: Result): boolean },
): Promise<Result> {
  const takeBack = await countAttempt(backend, limits);
  let isCounted = false;
  try {
    const result = await work();
    isCounted = counts(result);
    return result;
  } finally {
    if (!isCounted) await takeBack();
  }
}
