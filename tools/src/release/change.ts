import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, messageOf, type Part } from '@porchlight/shared/contract';
import { localTarget } from '../local/local-target';
import { isFile, writeFiles } from '../workspace/files';
import type { Workspace } from '../workspace/workspace';
import type { DeployOptions } from './deploy/deploy';
import { liveHistory } from './deploy/mirror';
import { describeOutcome } from './describe';
import type { History, HistoryEvent } from './history';
import { mend } from './mend';
import { rollback } from './operations';
import { PartStore } from './part-store';
import { prerender } from './prerender/prerender';
import type { Target } from './target';

export interface Place extends DeployOptions {
  production?: boolean;
}

/** Gives the id of the release to report on. */
export type Operation = (target: Target) => Promise<string | undefined>;

export async function historyOf(
  workspace: Workspace,
  part: Part,
  { production }: Place,
): Promise<History> {
  return production
    ? liveHistory(workspace.config, part)
    : new PartStore(localTarget(workspace).sitesDir, part).history();
}

function outcomeOf(target: Target, part: Part, id: string | undefined): string {
  return id ? describeOutcome(target, part, id) : 'The pages show the live releases';
}

async function changeLocally(target: Target, part: Part, operation: Operation): Promise<void> {
  const store = new PartStore(target.sitesDir, part);
  // What cannot be mended now may be the very thing that this command takes back.
  await mend(target).catch(() => undefined);
  const attempted: HistoryEvent[] = [];
  try {
    const id = await operation({ ...target, attempted });
    if (part === 'shell') await prerender(target);
    else if (new PartStore(target.sitesDir, 'shell').live())
      await prerender(target, { asBefore: true });
    console.log(outcomeOf(target, part, id));
  } catch (error) {
    const recorded = attempted.find(({ at, release }) =>
      store.history().events.some((event) => event.at === at && event.release === release),
    );
    if (!recorded)
      throw error instanceof Fault
        ? error
        : new Fault(`${messageOf(error)}\nNothing has changed.`, { cause: error });
    const id =
      recorded.action === 'withdraw' ? store.standing().published.at(-1) : recorded.release;
    throw new Fault(
      `${messageOf(error)}\nIt is recorded that ${outcomeOf(target, part, id)}, but the pages may not show it yet. Mend the cause, and run "porchlight prerender".`,
      { cause: error },
    );
  }
}

/** Runs an operation on one part, here or on Firebase, and keeps the HTML in step. */
export async function change(
  workspace: Workspace,
  part: Part,
  place: Place,
  operation: Operation,
): Promise<void> {
  if (!place.production) {
    if (place.dryRun || place.offline) throw new Fault('--dry-run and --offline need --production');
    return changeLocally({ ...localTarget(workspace), despite: place.despite }, part, operation);
  }
  if (part === 'shell')
    (await import('../setup/doctor/doctor')).refuseUnfitPages(workspace.config, place);
  const { deploy } = await import('./deploy/deploy');
  await deploy(workspace, [part], place, async (target) => [
    outcomeOf(target, part, await operation(target)),
  ]);
}

/** Whoever repeats a rollback that was cut off wants that one finished, and no second. */
export async function rollBackOnce(workspace: Workspace, part: Part, place: Place): Promise<void> {
  const name = `rollback-of-${part}${place.production ? '-on-firebase' : ''}`;
  const marker = join(workspace.dataDir, name);
  await change(workspace, part, place, async (target) => {
    const store = new PartStore(target.sitesDir, part);
    const { rollout, published } = store.standing();
    const last = store.history().events.findLast(({ action }) => action !== 'prune');
    if (
      last?.action === 'withdraw' &&
      isFile(marker) &&
      readFileSync(marker, 'utf8') === last.release
    ) {
      console.log(
        `The rollback of ${last.release} had been cut off, and is now finished. Repeat this to go further back.`,
      );
      return published.at(-1);
    }
    writeFiles(workspace.dataDir, [[name, rollout?.release ?? published.at(-1) ?? '']]);
    return rollback(target, part);
  });
  rmSync(marker, { force: true });
}
