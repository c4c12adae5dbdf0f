// On Firestore, two transactions that have both read a record can write it only after one has timed
// out. So within one instance, those that want the same record wait, and then go as one.
import type { Key, Store, Transaction } from './store';

const MOST_TOGETHER = 25;

interface Job {
  keys: Key[];
  decide(transaction: Transaction): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Line {
  waiting: Set<Job>;
  inUse: Set<string>;
}

const lines = new WeakMap<Store, Line>();

/** The oldest job that can go, with those that share a record with it. */
function takeGroup({ waiting, inUse }: Line): [Job[], Map<string, Key>] {
  const group: Job[] = [];
  const keys = new Map<string, Key>();
  for (const job of waiting) {
    const paths = job.keys.map((key) => key.join('/'));
    if (paths.some((path) => inUse.has(path))) continue;
    if (group.length > 0 && !paths.some((path) => keys.has(path))) continue;
    waiting.delete(job);
    for (const key of job.keys) keys.set(key.join('/'), key);
    if (group.push(job) === MOST_TOGETHER) break;
  }
  return [group, keys];
}

function advance(store: Store, line: Line): void {
  const [group, keys] = takeGroup(line);
  if (group.length === 0) return;
  for (const path of keys.keys()) line.inUse.add(path);
  void store
    .transact([...keys.values()], (transaction) => group.map(({ decide }) => decide(transaction)))
    .then(
      (results) => group.forEach(({ resolve }, index) => resolve(results[index])),
      (error: unknown) => group.forEach(({ reject }) => reject(error)),
    )
    .then(() => {
      for (const path of keys.keys()) line.inUse.delete(path);
      advance(store, line);
    });
  advance(store, line);
}

/** As `store.transact`, but `decide` must give its refusal and not throw it: that would fail the others. */
export function transactJointly<Result>(
  store: Store,
  keys: Key[],
  decide: (transaction: Transaction) => Result,
): Promise<Result> {
  const line = lines.get(store) ?? { waiting: new Set(), inUse: new Set() };
  lines.set(store, line);
  return new Promise((resolve, reject) => {
    line.waiting.add({ keys, decide, resolve, reject });
    advance(store, line);
  });
}
