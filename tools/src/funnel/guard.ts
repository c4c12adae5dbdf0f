// The guard keeps nothing of its own and holds no lock while it waits, so it can be stopped at any time.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Count } from '@porchlight/functions';
import { Fault, messageOf, trialOf, type Part } from '@porchlight/shared/contract';
import { change, historyOf, type Operation, type Place } from '../change/change';
import { takeBack } from '../change/take-back';
import { openRecords } from '../records/records';
import { standingOf, type Standing } from '../release/history';
import { withLock } from '../release/lock';
import { promote, rollOut, withdraw, type ReleaseOptions } from '../release/operations';
import { PartStore } from '../release/part-store';
import type { Workspace } from '../workspace/workspace';
import { funnelOf } from './funnel';
import { FIRST_SHARE, judge, type Trial } from './judge';

const POLL_MS = { local: 1000, production: 60_000 };

interface GuardOptions extends Place, ReleaseOptions {
  id?: string;
  percent?: number;
  /** In minutes. */
  wait: number;
}

function trialsIn(counts: Count[], live: string, next: string): Trial[] {
  const shares = Array.from({ length: 99 }, (_, index) => index + 1);
  const ours = counts.filter(({ trial }) => trial?.startsWith(trialOf(live, next, '')));
  return shares.flatMap((percent) => {
    const own = ours.filter(({ trial }) => trial === trialOf(live, next, percent));
    return own.length > 0 ? { percent, live: funnelOf(live, own), next: funnelOf(next, own) } : [];
  });
}

function describe(trials: Trial[]): string {
  const side = (name: 'live' | 'next'): string => {
    const sum = (step: 'opened' | 'signedIn' | 'linked' | 'loadFailures'): number =>
      trials.reduce((total, trial) => total + trial[name][step], 0);
    return `${sum('opened')} opened, ${sum('signedIn')} signed in, ${sum('linked')} linked, ${sum('loadFailures')} load failures`;
  };
  return `New: ${side('next')}. Live: ${side('live')}.`;
}

/** Starts the rollout, unless it is under way as it is asked for. Gives its release. */
async function begin(workspace: Workspace, part: Part, options: GuardOptions): Promise<string> {
  if (!Object.hasOwn(workspace.config.assistants, part)) {
    throw new Fault(
      `${part} has no funnel to judge it by: the guard is for an assistant's remote. Use --percent.`,
    );
  }
  if (options.dryRun) throw new Fault('The guard has no dry run');
  const read = async (): Promise<Standing> => standingOf(await historyOf(workspace, part, options));
  const { rollout } = await read();
  const percent = options.percent ?? (rollout?.percent || FIRST_SHARE);
  if (percent === 0 || percent === 100)
    throw new Fault(`At ${percent}% there is nobody to compare with. Give another --percent.`);
  if (rollout?.percent === percent && rollout.release === (options.id ?? rollout.release))
    return rollout.release;

  let id = '';
  await change(
    workspace,
    part,
    options,
    async (target) => (id = await rollOut(target, part, { ...options, percent })),
  );
  return id;
}

/** Returns once the release is live. Any other end is a fault that says why. */
export async function guard(
  workspace: Workspace,
  part: Part,
  options: GuardOptions,
): Promise<void> {
  const { production = false, takeOver } = options;
  const records = await openRecords(workspace, { production });
  try {
    // Before any visitor gets the release, since without the counts it would go unguarded.
    await records.counts(new Date());
    const id = await begin(workspace, part, options);
    const ended = new Fault(`The rollout of ${part} ${id} was ended by another command.`);
    const act = (operation: Operation, run = change): Promise<void> =>
      run(workspace, part, options, (target) =>
        withLock(target.sitesDir, async () => {
          if (new PartStore(target.sitesDir, part).standing().rollout?.release !== id) throw ended;
          return operation(target);
        }),
      );
    const givesUpAt = Date.now() + options.wait * 60_000;
    let said = '';
    const say = (line: string): void => void (line !== said && console.log((said = line)));

    /** Undefined while the history or the counts cannot be read, which says nothing of the release. */
    const look = async (): Promise<[Standing, Trial[]] | undefined> => {
      try {
        const standing = standingOf(await historyOf(workspace, part, options));
        const counts = standing.rollout
          ? await records.counts(new Date(standing.rollout.since))
          : [];
        const own = counts.filter(({ assistant }) => assistant === part);
        return [standing, trialsIn(own, standing.published.at(-1) ?? '', id)];
      } catch (error) {
        if (Date.now() >= givesUpAt) throw error;
        say(`The counts could not be read: ${messageOf(error)}`);
      }
    };

    for (; ; await sleep(POLL_MS[production ? 'production' : 'local'])) {
      const [standing, trials = []] = (await look()) ?? [];
      if (!standing) continue;
      if (standing.published.at(-1) === id)
        return console.log(`${part} ${id} was promoted by another command.`);
      if (standing.rollout?.release !== id) throw ended;
      const { percent } = standing.rollout;
      const verdict = judge(trials, percent);

      if (verdict.kind === 'end') {
        say(`The release ${verdict.why}.`);
        await act((target) => withdraw(target, part, id), takeBack);
        throw new Fault(`${part} ${id} was withdrawn: it ${verdict.why}.\n${describe(trials)}`);
      }
      if (verdict.kind === 'raise') {
        say(`It links as well as the live release. ${describe(trials)}`);
        if (verdict.to === 100)
          return await act((target) => promote(target, part, id, { takeOver }));
        await act((target) => rollOut(target, part, { id, percent: verdict.to, takeOver }));
        continue;
      }
      const tooFew = `Too few visitors to judge at ${percent}%. ${describe(trials)}`;
      if (Date.now() >= givesUpAt)
        throw new Fault(
          `${tooFew}\nNothing is promoted, and the share stays. Run this again to go on.`,
        );
      say(tooFew);
    }
  } finally {
    await records.close();
  }
}
