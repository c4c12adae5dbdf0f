// What a part's origin shows of its store. The local server and a deploy both go by this.
import { previewPath, type Pointer } from '@porchlight/shared/contract';
import { refOf } from '../build/manifest';
import { standingOf, type History } from './history';
import { HISTORY_FILE, type PartStore } from './part-store';

/** As long as a sign-in lasts, so that a tab that is open on a withdrawn release can finish its link. */
export const LINGER_MINUTES = 10;

/** Names no person, and no release that visitors were never sent to. */
function publicHistory({ events }: History): History {
  const shown = new Set(
    events
      .filter(({ action, percent }) => action === 'publish' || percent !== undefined)
      .map(({ release }) => release),
  );
  return {
    format: 1,
    events: events
      .filter(({ release }) => shown.has(release))
      .map(({ action, release, package: from, percent, at }) => ({
        action,
        release,
        package: from,
        percent,
        at,
      })),
  };
}

/** When a release's files stop being served, in ms. */
export function servedUntil({ events }: History, id: string): number {
  const last = events.findLast(({ release }) => release === id);
  if (!last || last.action === 'prune' || last.now) return 0;
  return last.action === 'withdraw' ? Date.parse(last.at) + LINGER_MINUTES * 60_000 : Infinity;
}

export function isServed(history: History, id: string): boolean {
  return Date.now() < servedUntil(history, id);
}

/** An earlier version's command lists the staged releases in the pointer that it stores. */
export function publicPointer(pointer: Pointer): Pointer {
  return { ...pointer, staged: [] };
}

type MakeRecord = () => object | undefined;

/** The origin's files that follow from the history, by path. A damaged draft has no preview. */
export function publicRecords(store: PartStore, history: History): Map<string, MakeRecord> {
  const previews = standingOf(history).staged.map((id): [string, MakeRecord] => [
    previewPath(id),
    () => {
      const release = store.find(id);
      return release && refOf(release.manifest);
    },
  ]);
  return new Map([[HISTORY_FILE, () => publicHistory(history)], ...previews]);
}
