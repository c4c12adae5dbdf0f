import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pointer } from '@porchlight/shared/contract';
import { isFile } from '@porchlight/shared/files';
import type { HistoryEvent } from './history';
import { HISTORY_FILE, refsIn, type PartStore } from './part-store';

/**
 * Writes a history in which visitors get what the pointer gives them. Any other release may be a
 * secret draft or a mistake, so it counts as withdrawn, which keeps it and can be undone.
 */
export function recoverHistory(store: PartStore, pointer: Pointer): void {
  const { live, previous, rollout } = pointer;
  const named = refsIn(pointer).map(({ id }) => id);
  const at = new Date().toISOString();
  const eventOf = (
    release: string,
    details: Omit<HistoryEvent, 'release' | 'at'>,
  ): HistoryEvent => ({
    release,
    package: store.find(release)?.manifest.package,
    ...details,
    at,
  });
  // Ids begin with their time, so these come in the order in which they were built.
  const built = store
    .folderNames()
    .filter((id) => store.find(id))
    .map((id) =>
      eventOf(id, named.includes(id) ? { action: 'stage' } : { action: 'withdraw', now: true }),
    );
  const events = [
    ...built,
    ...[previous, live].flatMap((ref) => (ref ? eventOf(ref.id, { action: 'publish' }) : [])),
    ...(rollout
      ? [eventOf(rollout.release.id, { action: 'stage', percent: rollout.percent })]
      : []),
  ];

  const file = join(store.folder, HISTORY_FILE);
  const copy = isFile(file) && `${file}.damaged-${Date.now()}`;
  if (copy) copyFileSync(file, copy);
  store.save({ format: 1, events });
  console.error(
    `${file} was ${copy ? `damaged, and is kept as ${copy}` : 'missing'}. A new one has what visitors get now. ` +
      `The other releases of ${store.part} count as withdrawn, and "promote --restore" brings one back.`,
  );
}
