// The histories are the record. This brings the pointers and the pages into step with them.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, type Part } from '@porchlight/shared/contract';
import { lockHolder, withLock } from './lock';
import { HISTORY_FILE, PartStore } from './part-store';
import { PAGES_FILE, readPagesRecord } from './prerender/pages-store';
import { prerender } from './prerender/prerender';
import type { Target } from './target';

function hasTruePages({ sitesDir }: Target, part: Part): boolean {
  const { published, rollout } = new PartStore(sitesDir, part).standing();
  const pages = readPagesRecord(sitesDir);
  if (!pages) return !new PartStore(sitesDir, 'shell').live();
  if (pages.environment && !Object.hasOwn(pages.environment.origins, part)) return true;
  return (
    pages.releases[part] === published.at(-1) &&
    pages.rollouts?.[part] === (rollout && `${rollout.release} ${rollout.percent}`)
  );
}

/** Another team's damaged files are for that team's commands to report. */
function partsBehind(target: Target): Part[] {
  return Object.keys(target.environment.origins).filter((part) => {
    try {
      return !new PartStore(target.sitesDir, part).hasTruePointer() || !hasTruePages(target, part);
    } catch {
      return false;
    }
  });
}

/** Gives the parts that a command had left half changed. */
export async function mend(target: Target): Promise<Part[]> {
  if (partsBehind(target).length === 0) return [];
  return withLock(target.sitesDir, async () => {
    const parts = partsBehind(target);
    for (const store of parts.map((part) => new PartStore(target.sitesDir, part))) {
      if (!store.hasTruePointer()) store.save(store.history());
    }
    if (parts.some((part) => !hasTruePages(target, part)))
      await prerender(target, { asBefore: true });
    const still = partsBehind(target);
    return parts.filter((part) => !still.includes(part));
  });
}

/** For a running site, before each request. It leaves a change that is under way to its command. */
export function mender(target: Target): () => Promise<unknown> {
  const { sitesDir, environment } = target;
  const files = [
    ...Object.keys(environment.origins).map((part) => join(sitesDir, part, HISTORY_FILE)),
    join(sitesDir, 'shell', PAGES_FILE),
  ];
  const changes = (): string =>
    files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
  let seen = changes();
  let mending: Promise<unknown> = Promise.resolve();
  return () => {
    if (target.development || changes() === seen || lockHolder(sitesDir)) return mending;
    seen = changes();
    return (mending = mending
      .then(() => mend(target))
      .catch((error) => console.error(messageOf(error))));
  };
}
