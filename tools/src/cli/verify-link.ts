import type { Assistant } from '@porchlight/shared/contract';
import type { Command } from 'commander';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, choose, type CommonOptions } from './command';

interface VerifyOptions extends CommonOptions {
  email?: string;
  assistant?: Assistant;
}

const VARIABLES = `
Environment variables (a site on localhost has demo values for all):
  LINKING_TEST_PASSWORD, and LINKING_<NAME>_SECRET for each assistant, such as LINKING_ALEXA_SECRET
  LINKING_DEVICE_CLOUD_SECRET, to check that the device cloud can end a link`;

async function verify(address: string, options: VerifyOptions): Promise<void> {
  const { resolveTarget } = await import('../verify-link/target');
  const { verifyLink } = await import('../verify-link/verify-link');
  const { report } = await import('../verify-link/report');
  const { config } = openWorkspace(options);
  choose(options.assistant, Object.keys(config.assistants));
  const target = resolveTarget(address, { ...options, config, variables: process.env });

  // Ctrl-C still leaves time to remove the links made so far. A second one ends the command.
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  console.log(`Verifying ${target.site} as ${target.account.email}`);
  const allPassed = await report(verifyLink(target, interruption.signal), console.log);
  if (!allPassed) process.exitCode = 1;
}

export function registerVerifyLink(program: Command): void {
  addCommand(program, {
    name: 'verify-link',
    summary: 'play each assistant against a running site, and check their rules',
    example: 'verify-link http://localhost:4300',
  })
    .argument('<url>', "the site's address")
    .option('--email <address>', 'the test account (on localhost: the demo account)')
    .option('--assistant <name>', 'play only this one')
    .addHelpText('after', VARIABLES)
    .action(verify);
}
