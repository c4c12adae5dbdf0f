// Withdrawing a release, from the record to the last of its files on Firebase.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, messageOf, type Part } from '@porchlight/shared/contract';
import { isFile, writeFiles } from '@porchlight/shared/files';
import { hostedParts, hostingSite } from '../release/deploy/production-target';
import type { HistoryEvent } from '../release/history';
import { withLock } from '../release/lock';
import { rollback, type WithdrawOptions } from '../release/operations';
import { PartStore } from '../release/part-store';
import { readPagesRecord } from '../release/prerender/pages-store';
import { servedUntil } from '../release/public-view';
import { enclosingRemote } from '../workspace/sources';
import type { Workspace } from '../workspace/workspace';
import { change, type Operation, type Place } from './change';

interface Leftovers {
  /** The withdrawn release that the site's HTML still shows. */
  inPages?: string;
  /** The withdrawn release whose files are served the longest. */
  lingering?: { id: string; until: number };
}

function leftoversIn(sitesDir: string, part: Part): Leftovers {
  const store = new PartStore(sitesDir, part);
  const history = store.history();
  const { withdrawn } = store.standing();
  const shown = part === 'shell' ? undefined : readPagesRecord(sitesDir)?.releases[part];
  const [lingering] = withdrawn
    .map((id) => ({ id, until: servedUntil(history, id) }))
    .filter(({ until }) => until > Date.now())
    .sort((one, other) => other.until - one.until);
  return { inPages: withdrawn.find((id) => id === shown), lingering };
}

/** A team has neither the shell's credentials nor, for certain, the site's version of Porchlight. */
async function replacePages(workspace: Workspace, part: Part, id: string): Promise<void> {
  const { config } = workspace;
  const isApart = hostingSite(config, part).projectId !== hostingSite(config, 'shell').projectId;
  if (isApart || enclosingRemote(process.cwd())) {
    return console.log(
      `The site's pages show ${id} until the shell's team runs "porchlight prerender --production". Ask them to.`,
    );
  }
  const { deploy } = await import('../release/deploy/deploy');
  await deploy(workspace, ['shell'], { asBefore: true }, async ({ sitesDir }) => {
    const shown = Object.keys(readPagesRecord(sitesDir)?.releases ?? {});
    const unknown = shown.filter((each) => !hostedParts(config).includes(each));
    if (unknown.length > 0)
      throw new Fault(`The site has pages of ${unknown.join(', ')}, which this config lacks.`);
    return ['The pages show the live releases'];
  });
}

/** Hosting cannot let a file expire, so it takes a second deploy. */
async function removeFiles(
  workspace: Workspace,
  part: Part,
  id: string,
  until: number,
): Promise<void> {
  console.log(
    `Waiting until ${new Date(until).toISOString().slice(11, 16)} UTC to remove the files of ${id}. ` +
      `If you stop this, they go with the next deploy of ${part} after that.`,
  );
  while (Date.now() < until) await sleep(until - Date.now());
  const { deploy } = await import('../release/deploy/deploy');
  await deploy(workspace, [part], {}, async ({ sitesDir }) => [
    new PartStore(sitesDir, part).standing().withdrawn.includes(id)
      ? `The files of ${part} ${id} are not served any more`
      : `${part} ${id} has been restored, so its files stay`,
  ]);
}

/** Runs an operation that withdraws a release. `onRecorded` is called before any wait. */
export async function takeBack(
  workspace: Workspace,
  part: Part,
  place: Place,
  operation: Operation,
  onRecorded?: () => void,
): Promise<void> {
  let leftovers: Leftovers = {};
  await change(workspace, part, place, async (target) => {
    const live = await operation(target);
    if (place.production && !place.dryRun) leftovers = leftoversIn(target.sitesDir, part);
    return live;
  });
  onRecorded?.();

  const { inPages, lingering } = leftovers;
  const failures: string[] = [];
  const note = (remedy: string) => (error: unknown) =>
    void failures.push(
      `${messageOf(error)}\nThe release stays withdrawn. To finish, run "${remedy}".`,
    );
  if (inPages)
    await replacePages(workspace, part, inPages).catch(note('porchlight prerender --production'));
  if (lingering) {
    await removeFiles(workspace, part, lingering.id, lingering.until).catch(
      note(`porchlight withdraw ${part} ${lingering.id} --now --production`),
    );
  }
  if (failures.length > 0) throw new Fault(failures.join('\n'));
}

/** Whoever repeats a rollback that was cut off wants that one finished, and no second. */
export async function rollBackOnce(
  workspace: Workspace,
  part: Part,
  id: string | undefined,
  options: Place & WithdrawOptions,
): Promise<void> {
  const name = `rollback-of-${part}${options.production ? '-on-firebase' : ''}`;
  const marker = join(workspace.dataDir, name);
  // The marker names the very event, so one that was never recorded matches nothing later.
  const markOf = ({ release, at }: HistoryEvent): string => `${release} ${at}`;
  const operation: Operation = (target) =>
    withLock(target.sitesDir, async () => {
      const { events } = new PartStore(target.sitesDir, part).history();
      const last = events.findLast(({ action }) => action !== 'prune');
      const isCutOff =
        !id && last && isFile(marker) && readFileSync(marker, 'utf8') === markOf(last);
      if (isCutOff) {
        console.log(
          `The rollback of ${last.release} had been cut off, and is now finished. Repeat this to go further back.`,
        );
      }
      const beforeRecording = (event: HistoryEvent): void => {
        if (!options.dryRun) writeFiles(workspace.dataDir, [[name, markOf(event)]]);
        target.beforeRecording?.(event);
      };
      return rollback({ ...target, beforeRecording }, part, isCutOff ? last.release : id, options);
    });
  await takeBack(workspace, part, options, operation, () => {
    if (!options.dryRun) rmSync(marker, { force: true });
  });
}
