import type { Backend } from '../backend';
import { MINUTE, SECOND } from '../limits';
import type { Key, Transaction } from '../storage/store';
import { digest } from '../tokens';
import { Refused } from './refusal';
import { Turns } from '../turns';

export interface Limit {
  name: string;
  /** Whose attempts are counted. Only its digest is stored. */
  subject: string[];
  attempts: number;
  window: number;
}

export class LimitReached extends Refused {
  readonly seconds: number;
  /** The names of all the limits that are reached. */
  names: string[];

  constructor(
    limit: Limit,
    /** The oldest of the attempts that fill it. */
    readonly since: number,
    now: number,
  ) {
    const left = since + limit.window - now;
    super('try-later', `limit-${limit.name}`, `in ${Math.ceil(left / MINUTE)} min`);
    this.names = [limit.name];
    this.seconds = this.reply.retryAfter = Math.ceil(left / SECOND);
  }
}

// Two transactions that have both read a record can write it only after one has timed out.
const turns = new Turns(1);

function keyOf({ name, subject }: Limit): Key {
  return ['attempts', digest(JSON.stringify([name, ...subject]))];
}

function transactInTurn(
  { store }: Backend,
  limits: Limit[],
  decide: (transaction: Transaction) => void,
): Promise<void> {
  const keys = limits.map(keyOf);
  // In one order for all callers, so that none waits for another that waits for it.
  const ids = keys.map(([, id]) => id).sort();
  const from = (index: number): Promise<void> => {
    const id = ids[index];
    return id ? turns.take(id, () => from(index + 1)) : store.transact(keys, decide);
  };
  return from(0);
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
  await transactInTurn(backend, limits, (transaction) => {
    const reached: LimitReached[] = [];
    for (const limit of limits) {
      const times = timesWithin(transaction, limit, now);
      if (times.length < limit.attempts) saveTimes(transaction, limit, [...times, now]);
      else reached.push(new LimitReached(limit, Math.min(...times), now));
    }
    const [longest] = reached.sort((one, other) => other.seconds - one.seconds);
    if (longest) throw Object.assign(longest, { names: reached.flatMap(({ names }) => names) });
  });

  return () =>
    transactInTurn(backend, limits, (transaction) => {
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
