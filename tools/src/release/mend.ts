// The histories are the record. This brings the pointers and the pages into step with them.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, type Part } from '@porchlight/shared/contract';
import { isLocked, withLock } from './lock';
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

export function mendPointers({ sitesDir }: Target, parts: Part[]): Promise<void> {
  return withLock(sitesDir, async () => {
    for (const store of parts.map((part) => new PartStore(sitesDir, part))) {
      if (!store.hasTruePointer()) store.save(store.history());
    }
  });
}

/** Finishes what a command had left half changed. */
export async function mend(target: Target): Promise<void> {
  if (partsBehind(target).length === 0) return;
  await withLock(target.sitesDir, async () => {
    const parts = partsBehind(target);
    await mendPointers(target, parts);
    if (parts.some((part) => !hasTruePages(target, part)))
      await prerender(target, { asBefore: true });
  });
}

function changesOf(files: string[]): string {
  return files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
}

/** For a running site, before each request. It leaves a change that is under way to its command. */
export function mender(target: Target): () => Promise<unknown> {
  const { sitesDir, environment, development } = target;
  const histories = Object.keys(environment.origins).map((part) =>
    join(sitesDir, part, HISTORY_FILE),
  );
  const pages = [join(sitesDir, 'shell', PAGES_FILE)];
  const seen = { histories: changesOf(histories), pages: changesOf(pages) };
  let mending: Promise<unknown> = Promise.resolve();
  return () => {
    const isSame = changesOf(histories) === seen.histories && changesOf(pages) === seen.pages;
    if (development || isSame || isLocked(sitesDir)) return mending;
    Object.assign(seen, { histories: changesOf(histories), pages: changesOf(pages) });
    mending = mending
      .then(() => mend(target))
      .catch((error) => console.error(messageOf(error)))
      // Pages that cannot be made true, as when a release's folder is gone, are made only once.
      .then(() => (seen.pages = changesOf(pages)));
    return mending;
  };
}
