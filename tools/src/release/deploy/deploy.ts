import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Fault, type Part } from '@porchlight/shared/contract';
import type { Workspace } from '../../workspace/workspace';
import { prerender } from '../prerender/prerender';
import type { History } from '../history';
import { withLock } from '../lock';
import type { Target } from '../target';
import { deployArguments, runFirebase } from './firebase-command';
import { withLiveClients } from './live-clients';
import { liveHistory, mirrorPart, resetMirror } from './mirror';
import { productionTarget, type Deployable } from './production-target';
import { writeOutput } from './write-output';

export interface DeployOptions {
  dryRun?: boolean;
  offline?: boolean;
  despite?: string[];
}

/** A Hosting deploy replaces all of a site's files, so the sites being sent are copied whole. */
async function mirror(target: Target, parts: Part[]): Promise<Map<Part, History>> {
  const histories = new Map<Part, History>();
  for (const part of parts) histories.set(part, await mirrorPart(target, part, 'kept'));

  // The shell is checked against every remote; a remote only against the shell.
  const neighbours: Part[] = parts.includes('shell')
    ? Object.keys(target.environment.origins)
    : ['shell'];
  for (const part of neighbours.filter((other) => parts.length > 0 && !parts.includes(other))) {
    if (!target.despite?.includes(part)) await mirrorPart(target, part, 'live');
  }
  return histories;
}

async function assertUnchanged(target: Target, part: Part, before?: History): Promise<void> {
  if (isDeepStrictEqual(await liveHistory(target.config, part), before)) return;
  throw new Fault(
    `Someone else deployed ${part} in the meantime, so it was not sent. Run this again.`,
  );
}

async function send(
  target: Target,
  deployable: Deployable,
  output: string,
  before: Map<Part, History>,
): Promise<void> {
  if (deployable !== 'functions') await assertUnchanged(target, deployable, before.get(deployable));
  const args = deployArguments(target.config, deployable);
  if (await runFirebase(args, { cwd: output, stdio: 'inherit' })) return;
  throw new Fault(`Firebase did not take ${deployable}; its message is above`);
}

/**
 * Makes a change to a working copy of the live sites, then sends `deployables` in their order.
 * `change` gives the lines to print once its work is live.
 */
export async function deploy(
  workspace: Workspace,
  deployables: Deployable[],
  { dryRun = false, offline = false, despite }: DeployOptions,
  change: (target: Target) => Promise<string[]>,
): Promise<void> {
  if (offline && !dryRun) {
    throw new Fault('--offline is only for a dry run: it would drop live releases');
  }
  const target = { ...productionTarget(workspace), despite };
  const parts = deployables.filter((name) => name !== 'functions');
  const output = join(workspace.dataDir, 'deploy');

  const changeAndSend = async (): Promise<void> => {
    // The functions go first where they go at all, so only then can the pages count on the config.
    if (parts.includes('shell') && !deployables.includes('functions') && !offline) {
      target.environment = await withLiveClients(target.config, target.environment);
    }
    resetMirror(target, Object.keys(target.environment.origins));
    const histories = await mirror(target, offline ? [] : parts);
    const outcome = await change(target);
    if (parts.includes('shell')) await prerender(target);
    await writeOutput(target, deployables, output);

    if (dryRun) console.log(`Nothing was sent. ${output} holds what would be, by:`);
    for (const deployable of deployables) {
      console.log(`  firebase ${deployArguments(target.config, deployable).join(' ')}`);
      if (!dryRun) await send(target, deployable, output, histories);
    }
    for (const line of outcome) console.log(dryRun ? `Then: ${line}` : line);
  };
  // A second deploy would reset the working copy under the first, which would then drop releases.
  await withLock(workspace.dataDir, changeAndSend);
}
