export type Action = 'stage' | 'publish' | 'withdraw' | 'prune';

/** The public history leaves this out. */
export interface Author {
  by?: string;
  commit?: string | null;
}

export interface HistoryEvent extends Author {
  action: Action;
  release: string;
  /** As the release names it, so that its owner is known from the history alone. */
  package?: string;
  /** On a `stage`, the share of visitors who get it. An older command takes that for plain staging. */
  percent?: number;
  /** On a `withdraw`: its files go at once, with no time for open tabs. */
  now?: true;
  at: string;
}

/** All that has happened to one part. What is live, staged or withdrawn follows from it. */
export interface History {
  format: 1;
  events: HistoryEvent[];
}

export interface Rollout {
  release: string;
  percent: number;
  since: string;
}

export interface Standing {
  /** Every release that is still stored, oldest build first. */
  kept: string[];
  /** The last is live, and a rollback returns to the one before it. */
  published: string[];
  staged: string[];
  withdrawn: string[];
  rollout?: Rollout;
}

const KEPT_COUNT = 10;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const LIST_OF = { stage: 'staged', publish: 'published', withdraw: 'withdrawn' } as const;

export function standingOf({ events }: History): Standing {
  const kept = new Set<string>();
  const lists = {
    staged: new Set<string>(),
    published: new Set<string>(),
    withdrawn: new Set<string>(),
  };
  let rollout: Rollout | undefined;
  for (const { action, release, percent, at } of events) {
    // A rollout is a comparison with the live release, so it ends when that changes.
    const isLive = release === [...lists.published].at(-1);
    if (percent !== undefined)
      rollout = { release, percent, since: rollout?.release === release ? rollout.since : at };
    else if (action === 'publish' || isLive || release === rollout?.release) rollout = undefined;
    for (const list of Object.values(lists)) list.delete(release);
    if (action === 'prune') {
      kept.delete(release);
    } else {
      kept.add(release);
      lists[LIST_OF[action]].add(release);
    }
  }
  const { staged, published, withdrawn } = lists;
  return {
    kept: [...kept],
    staged: [...staged],
    published: [...published],
    withdrawn: [...withdrawn],
    ...(rollout && { rollout }),
  };
}

/** Releases beyond the last ten that no visitor has been sent to for seven days. */
export function prunable(history: History, now: Date, namedByPages: string[]): string[] {
  const { kept, published, rollout } = standingOf(history);
  // A tab may have opened on a release at any time until the next one replaced it.
  const recent = history.events.filter(({ at }) => now.getTime() - Date.parse(at) < KEPT_MS);
  const older = history.events.slice(0, history.events.length - recent.length);
  const needed = new Set([
    ...kept.slice(-KEPT_COUNT),
    ...published.slice(-2),
    ...standingOf({ format: 1, events: older }).published.slice(-1),
    ...recent.map(({ release }) => release),
    rollout?.release,
    ...namedByPages,
  ]);
  return kept.filter((release) => !needed.has(release));
}
