import type { LinkSummary } from '@porchlight/shared/contract';
import { STALE_AFTER } from '../limits';
import type { Link } from '../storage/records';
import type { Entry } from '../storage/store';

/** When the link was last known to be alive, to within a day. */
export function lastNotedAt({ refreshedAt, createdAt }: Link): number {
  return refreshedAt ?? createdAt;
}

/** Oldest first. */
export function summaries(entries: Entry<'links'>[], now: number): LinkSummary[] {
  return entries
    .sort((one, other) => one.record.createdAt - other.record.createdAt)
    .map(({ id, record }) => ({
      id,
      assistant: record.assistant,
      locations: record.locations,
      createdAt: new Date(record.createdAt).toISOString(),
      ...(record.refreshedAt && { refreshedAt: new Date(record.refreshedAt).toISOString() }),
      stale: now - lastNotedAt(record) > STALE_AFTER,
    }));
}
