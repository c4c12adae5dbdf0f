import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, type Part } from '@porchlight/shared/contract';
import { sourceOf, STOCK_PACKAGE } from '../workspace/sources';
import { releasesNamedByPages } from './prerender/pages-store';
import { currentAuthor } from './author';
import { buildRelease } from './build-release';
import { checkReleases } from './check';
import { prunable, standingOf, type Action, type HistoryEvent } from './history';
import { withLock } from './lock';
import { packageOf, refuseToOverwrite } from './ownership';
import { liveReleases, PartStore } from './part-store';
import type { Target } from './target';

const ABANDONED_MS = 60 * 60 * 1000;

export interface ReleaseOptions {
  stage?: boolean;
  /** Allows replacing another team's release. */
  takeOver?: boolean;
}

async function check(
  { sitesDir, environment, despite = [] }: Target,
  candidates: Map<Part, string>,
): Promise<void> {
  // A remote answers to the shell alone, so no other team's state can hold it up.
  const concerned = candidates.has('shell')
    ? Object.keys(environment.origins).filter((part) => !despite.includes(part))
    : ['shell'];
  const releases = liveReleases(
    sitesDir,
    concerned.filter((part) => !candidates.has(part)),
  );
  for (const [part, id] of candidates) releases[part] = new PartStore(sitesDir, part).open(id);
  await checkReleases(releases, [...candidates.keys()], environment);
}

/** Removes pruned releases, and what a killed build left behind. */
function sweep(store: PartStore, pruned: string[]): void {
  const { kept } = store.standing();
  for (const name of readdirSync(join(store.folder, 'releases'))) {
    const folder = store.releaseFolder(name);
    const changedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    const isAbandoned = !kept.includes(name) && Date.now() - changedAt > ABANDONED_MS;
    if (isAbandoned || pruned.includes(name)) rmSync(folder, { recursive: true, force: true });
  }
}

function record({ sitesDir }: Target, part: Part, action: Action, release: string): void {
  const store = new PartStore(sitesDir, part);
  const now = new Date();
  const stamp = { at: now.toISOString(), ...currentAuthor() };
  const history = store.history();
  const from = store.has(release) ? store.open(release).manifest.package : undefined;
  history.events.push({ action, release, package: from, ...stamp });
  const pruned = prunable(history, now, releasesNamedByPages(sitesDir));
  history.events.push(
    ...pruned.map((id): HistoryEvent => ({ action: 'prune', release: id, ...stamp })),
  );
  store.save(history);
  sweep(store, pruned);
}

/** Checks built releases together, then stages or publishes them, with no other change between. */
export function admit(
  target: Target,
  candidates: Map<Part, string>,
  { stage, takeOver }: ReleaseOptions = {},
): Promise<void> {
  return withLock(target.sitesDir, async () => {
    for (const [part, id] of takeOver ? [] : candidates) {
      const store = new PartStore(target.sitesDir, part);
      refuseToOverwrite(part, store.history(), store.open(id).manifest.package ?? STOCK_PACKAGE);
    }
    await check(target, candidates);
    for (const [part, id] of candidates) record(target, part, stage ? 'stage' : 'publish', id);
  });
}

export function discard({ sitesDir }: Target, part: Part, id: string): void {
  const store = new PartStore(sitesDir, part);
  if (store.standing().kept.includes(id)) return;
  rmSync(store.releaseFolder(id), { recursive: true, force: true });
}

/** Builds these parts and checks them together. All are released, or none. */
export async function release(
  target: Target,
  parts: Part[],
  options: ReleaseOptions = {},
): Promise<Map<Part, string>> {
  if (options.stage && parts.includes('shell'))
    throw new Fault('Only a remote can be staged, not the shell');
  const sources = parts.map((part) => sourceOf(target.config, part));
  // Asked again under the lock; this spares a build that would be refused.
  for (const { part, package: ours } of options.takeOver ? [] : sources) {
    refuseToOverwrite(part, new PartStore(target.sitesDir, part).history(), ours);
  }
  const built = new Map<Part, string>();
  try {
    for (const source of sources) built.set(source.part, await buildRelease(target, source));
    await admit(target, built, options);
  } catch (error) {
    for (const [part, id] of built) discard(target, part, id);
    throw error;
  }
  return built;
}

/** Makes a kept release live: by default, the newest staged one. */
export function promote(
  target: Target,
  part: Part,
  wanted?: string,
  { takeOver }: ReleaseOptions = {},
): Promise<string> {
  return withLock(target.sitesDir, async () => {
    const history = new PartStore(target.sitesDir, part).history();
    const { staged, published, withdrawn } = standingOf(history);
    const id = wanted ?? staged.at(-1);
    if (!id) throw new Fault(`${part} has no staged release to promote`);
    if (withdrawn.includes(id)) throw new Fault(`${part} ${id} was withdrawn. Release it anew.`);
    const known = [...published, ...staged];
    if (!known.includes(id)) {
      throw new Fault(`${part} has no release "${id}". It has: ${known.join(', ') || 'none'}`);
    }
    if (!takeOver) refuseToOverwrite(part, history, packageOf(history, id));
    await check(target, new Map([[part, id]]));
    record(target, part, 'publish', id);
    return id;
  });
}

/** Withdraws the live release, and gives the id of the one that is live in its place. */
export function rollback(target: Target, part: Part): Promise<string> {
  return withLock(target.sitesDir, async () => {
    const [live, previous] = new PartStore(target.sitesDir, part).standing().published.reverse();
    if (!live || !previous) throw new Fault(`${part} has no earlier release to roll back to`);
    await check(target, new Map([[part, previous]]));
    record(target, part, 'withdraw', live);
    return previous;
  });
}
