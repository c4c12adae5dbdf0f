import { Fault, PARTS, REMOTES } from '@porchlight/shared/contract';
import type { Command } from 'commander';
import type { DeployOptions } from '../release/deploy/deploy';
import type { Deployable } from '../release/deploy/production-target';
import { describeOutcome } from '../release/describe';
import { release } from '../release/operations';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, choiceOf, type CommonOptions } from './command';

/** The shell goes last: its pages name the remotes' releases, and its rewrites the functions. */
const EVERYTHING: Deployable[] = ['functions', ...REMOTES, 'shell'];

export function withDryRunOptions(command: Command): Command {
  return command
    .option('--dry-run', 'write what would be sent into <data>/deploy, and send nothing')
    .option('--offline', 'with --dry-run: act as if nothing had been deployed yet');
}

async function run(
  name: Deployable | 'all',
  options: CommonOptions & DeployOptions & { stage?: boolean },
): Promise<void> {
  const workspace = openWorkspace(options);
  const deployables = name === 'all' ? EVERYTHING : [name];
  if (options.stage && deployables.includes('functions'))
    throw new Fault('Only a remote can be staged');

  const { examine, formatFindings, isBlocker } = await import('../setup/doctor/doctor');
  const findings = await examine(workspace.config, deployables, options);
  console.log(formatFindings(findings));
  if (findings.some(isBlocker) && !options.dryRun) throw new Fault('Nothing was deployed');

  const { deploy } = await import('../release/deploy/deploy');
  await deploy(workspace, deployables, options, async (target) => {
    const parts = deployables.filter((deployable) => deployable !== 'functions');
    const released = await release(target, parts, options);
    return [...released].map(([part, id]) => describeOutcome(target, part, id));
  });
}

export function registerDeploy(program: Command): void {
  const command = addCommand(program, {
    name: 'deploy',
    summary: 'release a part, or the functions, on Firebase',
    example: 'deploy alexa --dry-run',
  })
    .addArgument(choiceOf('<what>', [...PARTS, 'functions', 'all']))
    .option('--stage', 'print a preview address, and leave the live release as it is');
  withDryRunOptions(command).action(run);
}
