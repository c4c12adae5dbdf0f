import type { Command } from 'commander';

export function registerFirebase(program: Command): void {
  program
    .command('firebase')
    .description("run the pinned copy of Firebase's own command, which is fetched on first use")
    .argument('[arguments...]', 'passed on as they are; "help" lists them')
    .passThroughOptions()
    .allowUnknownOption()
    .addHelpText('after', '\nExample:\n  porchlight firebase login')
    .action(async (args: string[]) => {
      const { runFirebase } = await import('../release/deploy/firebase-command');
      if (!(await runFirebase(args, { stdio: 'inherit' }))) process.exitCode = 1;
    });
}
