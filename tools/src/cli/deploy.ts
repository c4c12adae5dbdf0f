import { partsOf, type Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import type { Command } from 'commander';
import type { DeployOptions } from '../release/deploy/deploy';
import type { Deployable } from '../release/deploy/production-target';
import { describeOutcome } from '../release/describe';
import { release, type ReleaseOptions } from '../release/operations';
import type { Finding } from '../setup/doctor/finding';
import { partsBuiltHere } from '../workspace/sources';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, choose, type CommonOptions } from './command';

type Options = CommonOptions & DeployOptions & ReleaseOptions;

export const STAGE = [
  '--stage',
  'print a preview address, and leave the live release as it is',
] as const;
export const TAKE_OVER = ['--take-over', "replace a release from another team's package"] as const;

export function withDryRunOptions(command: Command): Command {
  return command
    .option('--dry-run', 'write what would be sent into <data>/deploy, and send nothing')
    .option('--offline', 'with --dry-run: act as if nothing had been deployed yet');
}

/** What `all` comes to. The shell goes last: its pages name the rest. */
async function everything(config: Config, options: Options): Promise<Deployable[]> {
  const { ownRemotes } = await import('../release/deploy/own-remotes');
  return ['functions', ...(await ownRemotes(config, options)), 'shell'];
}

async function run(name: string, options: Options): Promise<void> {
  const workspace = openWorkspace(options);
  const { config } = workspace;
  choose(name, [...partsOf(config), 'functions', 'all']);
  if (options.stage && ['functions', 'all'].includes(name))
    throw new Fault('Only a remote can be staged');
  if (options.takeOver && name === 'all') throw new Fault('Take over one part at a time');

  const { examine, formatFindings, isBlocker } = await import('../setup/doctor/doctor');
  const considered = name === 'all' ? [...partsBuiltHere(config), 'functions'] : [name];
  const all = await examine(config, considered, options);
  const about = (deployables: Deployable[]): Finding[] =>
    all.filter(({ concerns }) => concerns.some((each) => deployables.includes(each)));
  // A site that is not fit to launch is not asked whose releases it has.
  const isStopped = !options.dryRun && about(['functions', 'shell']).some(isBlocker);
  const deployables = name === 'all' && !isStopped ? await everything(config, options) : considered;
  const findings = about(deployables);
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
    .argument('<what>', 'shell, the name of a remote, functions or all')
    .option(...STAGE)
    .option(...TAKE_OVER);
  withDryRunOptions(command).action(run);
}
