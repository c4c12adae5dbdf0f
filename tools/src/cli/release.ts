import { partsOf } from '@porchlight/shared/config';
import { Fault, type Part } from '@porchlight/shared/contract';
import type { Command } from 'commander';
import type { DeployOptions } from '../release/deploy/deploy';
import { liveHistory } from '../release/deploy/mirror';
import { hostedParts } from '../release/deploy/production-target';
import { localTarget } from '../local/local-target';
import { prerender } from '../release/prerender/prerender';
import { describeOutcome, formatSummaries, summarise } from '../release/describe';
import type { History } from '../release/history';
import { promote, release, rollback, type ReleaseOptions } from '../release/operations';
import { PartStore } from '../release/part-store';
import type { Target } from '../release/target';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, choose, type CommonOptions } from './command';
import { checkDespite, DESPITE, STAGE, TAKE_OVER, withDryRunOptions } from './deploy';

interface ChangeOptions extends CommonOptions, DeployOptions, ReleaseOptions {
  production?: boolean;
}

const PART = ['<part>', 'shell, or the name of a remote'] as const;
const PRODUCTION = ['--production', 'on Firebase, not in the data folder'] as const;

/** Runs an operation that gives a release's id, here or on Firebase, and keeps the HTML in step. */
async function change(
  part: Part,
  options: ChangeOptions,
  operation: (target: Target) => Promise<string | undefined>,
): Promise<void> {
  const workspace = openWorkspace(options);
  choose(part, partsOf(workspace.config));
  checkDespite(options, workspace.config);
  const apply = async (target: Target): Promise<string[]> => {
    const id = await operation(target);
    return [id ? describeOutcome(target, part, id) : 'The pages show the live releases'];
  };
  if (options.production) {
    const { deploy } = await import('../release/deploy/deploy');
    return deploy(workspace, [part], options, apply);
  }
  if (options.dryRun || options.offline)
    throw new Fault('--dry-run and --offline need --production');

  const target = { ...localTarget(workspace), despite: options.despite };
  const lines = await apply(target);
  if (part === 'shell') await prerender(target);
  else if (new PartStore(target.sitesDir, 'shell').live())
    await prerender(target, { asBefore: true });
  console.log(lines.join('\n'));
}

async function showReleases(options: ChangeOptions & { json?: boolean }): Promise<void> {
  const workspace = openWorkspace(options);
  const historyOf = async (part: Part): Promise<[Part, History]> => [
    part,
    options.production
      ? await liveHistory(workspace.config, part)
      : new PartStore(localTarget(workspace).sitesDir, part).history(),
  ];
  const parts = (options.production ? hostedParts : partsOf)(workspace.config);
  const summaries = summarise(await Promise.all(parts.map(historyOf)));
  console.log(options.json ? JSON.stringify(summaries, null, 2) : formatSummaries(summaries));
}

export function registerRelease(program: Command): void {
  const addChange = (name: string, summary: string, example: string): Command =>
    withDryRunOptions(addCommand(program, { name, summary, example }).option(...PRODUCTION));

  addCommand(program, {
    name: 'release',
    summary: 'build one part, check it against what is live, and make it live',
    example: 'release alexa --stage',
  })
    .argument(...PART)
    .option(...STAGE)
    .option(...DESPITE)
    .option(...TAKE_OVER)
    .action((part: Part, options: ChangeOptions) =>
      change(part, options, async (target) => (await release(target, [part], options)).get(part)),
    );

  addChange('promote', 'make a staged release live', 'promote alexa')
    .argument(...PART)
    .argument('[id]', 'the release (default: the newest staged one)')
    .option(...TAKE_OVER)
    .option(...DESPITE)
    .action((part: Part, id: string | undefined, options: ChangeOptions) =>
      change(part, options, (target) => promote(target, part, id, options)),
    );

  addChange('rollback', 'withdraw the live release, and return to the one before', 'rollback alexa')
    .argument(...PART)
    .option(...DESPITE)
    .action((part: Part, options: ChangeOptions) =>
      change(part, options, (target) => rollback(target, part)),
    );

  addCommand(program, {
    name: 'releases',
    summary: 'show what is live, and who released what',
    example: 'releases --json',
  })
    .option('--json', 'print JSON')
    .option(...PRODUCTION)
    .action(showReleases);

  addChange(
    'prerender',
    'assemble the HTML from the live releases, with no build',
    'prerender',
  ).action((options: ChangeOptions) => change('shell', options, async () => undefined));
}
