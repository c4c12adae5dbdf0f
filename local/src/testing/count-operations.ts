import type { Store } from '@porchlight/functions';

export interface Operations {
  reads: number;
  writes: number;
  queries: number;
}

/** From now on, counts what Firestore would charge for. */
export function countOperations(store: Store): Operations {
  const counts = { reads: 0, writes: 0, queries: 0 };
  const counting = <Target extends object>(
    target: Target,
    method: keyof Target,
    count: keyof Operations,
  ) => {
    const original = (target[method] as (...parameters: unknown[]) => unknown).bind(target);
    const counted = (...parameters: unknown[]) => {
      counts[count] += 1;
      return original(...parameters);
    };
    Object.assign(target, { [method]: counted });
  };

  counting(store, 'get', 'reads');
  counting(store, 'put', 'writes');
  counting(store, 'ofUser', 'queries');
  counting(store, 'all', 'queries');
  const transact = store.transact.bind(store);
  store.transact = (keys, decide) =>
    transact(keys, (transaction) => {
      counts.reads += keys.length;
      counting(transaction, 'put', 'writes');
      counting(transaction, 'remove', 'writes');
      return decide(transaction);
    });
  return counts;
}
