import { DAY } from '../limits';
import type { Store } from './store';

const AT_ONCE = 200;

/** For messages from before the retention time was set, or shortened. The rest expire by themselves. */
export async function removeOldMessages(
  store: Store,
  retentionDays: number | null,
  now: number,
): Promise<void> {
  if (!retentionDays) return;
  const ids: string[] = [];
  for await (const { id, record } of store.all('messages')) {
    if (record.receivedAt > now - retentionDays * DAY || ids.push(id) === AT_ONCE) break;
  }
  if (ids.length > 0)
    await store.transact([], (writes) => ids.forEach((id) => writes.remove('messages', id)));
}
