import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PARTS, type Part } from '@porchlight/shared/contract/parts';
import { Fault } from '@porchlight/shared/fault';
import type { Workspace } from '../commands/command';
import { prerender } from '../prerender/prerender';
import type { History } from '../releases/history';
import type { Target } from '../releases/target';
import { deployArguments, runFirebase } from './firebase-command';
import { liveHistory, mirrorPart, resetMirror } from './mirror';
import { productionTarget, type Deployable } from './production-target';
import { writeOutput } from './write-output';

export interface DeployOptions {
  dryRun?: boolean;
  offline?: boolean;
}

/** A Hosting deploy replaces all of a site's files, so the sites being sent are copied whole. */
async function mirror(target: Target, parts: Part[]): Promise<Map<Part, History>> {
  const histories = new Map<Part, History>();
  for (const part of parts) histories.set(part, await mirrorPart(target, part, 'kept'));

  // The shell is checked against every remote; a remote only against the shell.
  const neighbours: Part[] = parts.includes('shell') ? PARTS : ['shell'];
  for (const part of neighbours.filter((other) => parts.length > 0 && !parts.includes(other))) {
    await mirrorPart(target, part, 'live');
  }
  return histories;
}

async function assertUnchanged(target: Target, part: Part, before?: History): Promise<void> {
  if (isDeepStrictEqual(await liveHistory(target, part), before)) return;
  throw new Fault(
    `Someone else deployed ${part} in the meantime, so it was not sent. Run this again.`,
  );
}

/**
 * Makes a change to a working copy of the live sites, then sends `deployables` in their order.
 * `change` gives the lines to print once its work is live.
 */
export async function deploy(
  workspace: Workspace,
  deployables: Deployable[],
  { dryRun = false, offline = false }: DeployOptions,
  change: (target: Target) => Promise<string[]>,
): Promise<void> {
  if (offline && !dryRun)
    throw new Fault('--offline is only for a dry run: it would drop live releases');
  const target = productionTarget(workspace);
  const parts = deployables.filter((name) => name !== 'functions');
  resetMirror(target, PARTS);
  const histories = await mirror(target, offline ? [] : parts);
  const outcome = await change(target);
  if (parts.includes('shell')) await prerender(target);

  const output = join(workspace.dataDir, 'deploy');
  await writeOutput(target, deployables, output);
  if (dryRun) console.log(`Nothing was sent. ${output} holds what would be, by:`);
  for (const deployable of deployables) {
    const args = deployArguments(target.config, deployable);
    console.log(`  firebase ${args.join(' ')}`);
    if (dryRun) continue;
    if (deployable !== 'functions')
      await assertUnchanged(target, deployable, histories.get(deployable));
    if (!runFirebase(args, { cwd: output, stdio: 'inherit' })) {
      throw new Fault(`Firebase did not take ${deployable}; its message is above`);
    }
  }
  for (const line of outcome) console.log(dryRun ? `Then: ${line}` : line);
}
