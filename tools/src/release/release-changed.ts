import { partsOf } from '@porchlight/shared/config';
import { Fault, messageOf, type Part } from '@porchlight/shared/contract';
import { unlessDamaged } from '@porchlight/shared/files';
import { partsBuiltHere, sourceOf } from '../workspace/sources';
import { buildRelease, needsBuilding } from './build-release';
import { damageOf } from './damage';
import { mendRecords } from './mend';
import { admit, discard, withdraw } from './operations';
import { leftAlone, otherTeam } from './ownership';
import { PartStore } from './part-store';
import type { Target } from './target';

function reportFailure({ sitesDir }: Target, part: Part, error: unknown): void {
  const live = unlessDamaged(() => new PartStore(sitesDir, part).standing())?.published.at(-1);
  if (!live && part === 'shell') throw new Fault(messageOf(error));
  const outcome = live ? `Serving its last good release, ${live}.` : 'It has no release to serve.';
  console.error(`${messageOf(error)}\n${part} was not released. ${outcome}`);
}

/** Builds a part that is ours and has changed. */
async function buildIfChanged(target: Target, part: Part): Promise<string | undefined> {
  const { config, sitesDir } = target;
  const history = new PartStore(sitesDir, part).history();
  const source = partsBuiltHere(config).includes(part) ? sourceOf(config, part) : undefined;
  const team = otherTeam(history, source?.package ?? '');
  if (team || !source) return void console.log(leftAlone(part, team));
  return (await needsBuilding(target, source)) ? buildRelease(target, source) : undefined;
}

/** Takes visitors off a part's damaged releases, as `rollback` would. */
async function leaveDamaged(target: Target, part: Part): Promise<void> {
  const store = new PartStore(target.sitesDir, part);
  try {
    const { rollout, published = [] } = unlessDamaged(() => store.standing()) ?? {};
    for (const id of [rollout?.release, published.at(-1)]) {
      const damage = id && damageOf(store, id);
      if (!damage) continue;
      console.error(damage);
      console.error(`${part} ${id} is withdrawn, and ${await withdraw(target, part, id)} is live.`);
    }
  } catch (error) {
    console.error(`${messageOf(error)}\nTo mend ${part}, run "porchlight release ${part}".`);
  }
}

/** Releases each part whose inputs changed. One that fails keeps its last good release. */
export async function releaseChanged(
  target: Target,
  parts = partsOf(target.config),
): Promise<Target> {
  await mendRecords(target);
  const built = new Map<Part, string>();
  for (const part of parts) {
    try {
      const id = await buildIfChanged(target, part);
      if (id) built.set(part, id);
    } catch (error) {
      reportFailure(target, part, error);
    }
    // Before the others are admitted, since they are checked in the live shell.
    if (!built.has(part)) await leaveDamaged(target, part);
  }

  try {
    // Together first: after an upgrade of React, no part fits the others' old releases.
    await admit(target, built);
  } catch {
    for (const [part, id] of built) {
      await admit(target, new Map([[part, id]])).catch((error: unknown) => {
        discard(target, part, id);
        reportFailure(target, part, error);
      });
    }
  }

  for (const part of built.keys()) await leaveDamaged(target, part);
  return target;
}
