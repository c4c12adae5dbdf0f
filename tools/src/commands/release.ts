import { PARTS, type Part } from '@porchlight/shared/contract/parts';
import type { Command } from 'commander';
import { localTarget } from '../local/local-target';
import { prerender } from '../prerender/prerender';
import { describeOutcome, formatSummaries, summarise } from '../releases/describe';
import { promote, release, rollback } from '../releases/operations';
import { PartStore } from '../releases/part-store';
import type { Target } from '../releases/target';
import { addCommand, choiceOf, openWorkspace, type CommonOptions } from './command';

async function change(
  part: Part,
  options: CommonOptions,
  operation: (target: Target) => Promise<string>,
): Promise<void> {
  const target = localTarget(openWorkspace(options));
  const id = await operation(target);
  if (new PartStore(target.sitesDir, 'shell').live()) await prerender(target);
  console.log(describeOutcome(target, part, id));
}

export function registerRelease(program: Command): void {
  addCommand(program, {
    name: 'release',
    summary: 'build one part, check it against what is live, and make it live',
    example: 'release alexa --stage',
  })
    .addArgument(choiceOf('<part>', PARTS))
    .option('--stage', 'print a preview address, and leave the live release as it is')
    .action((part: Part, options: CommonOptions & { stage?: boolean }) =>
      change(part, options, (target) => release(target, part, options)),
    );

  addCommand(program, {
    name: 'promote',
    summary: 'make a staged release live',
    example: 'promote alexa',
  })
    .addArgument(choiceOf('<part>', PARTS))
    .argument('[id]', 'the release (default: the newest staged one)')
    .action((part: Part, id: string | undefined, options: CommonOptions) =>
      change(part, options, (target) => promote(target, part, id)),
    );

  addCommand(program, {
    name: 'rollback',
    summary: 'withdraw the live release, and return to the one before it',
    example: 'rollback alexa',
  })
    .addArgument(choiceOf('<part>', PARTS))
    .action((part: Part, options: CommonOptions) =>
      change(part, options, (target) => rollback(target, part)),
    );

  addCommand(program, {
    name: 'releases',
    summary: 'show what is live, and who released what',
    example: 'releases --json',
  })
    .option('--json', 'print JSON')
    .action((options: CommonOptions & { json?: boolean }) => {
      const summaries = summarise(localTarget(openWorkspace(options)).sitesDir);
      console.log(options.json ? JSON.stringify(summaries, null, 2) : formatSummaries(summaries));
    });

  addCommand(program, {
    name: 'prerender',
    summary: "assemble the site's HTML and sitemap from the live releases, with no build",
    example: 'prerender',
  }).action(async (options: CommonOptions) => {
    console.log(`Assembled ${await prerender(localTarget(openWorkspace(options)))} files`);
  });
}
