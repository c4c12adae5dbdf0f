import { Fault } from '@porchlight/shared/contract';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, DEFAULT_DATA, type WorkspaceOptions } from '../workspace/workspace';

export type CommonOptions = WorkspaceOptions;

/** Adds a command with the options that all commands take, and an example for its help. */
export function addCommand(
  parent: Command,
  { name, summary, example }: { name: string; summary: string; example: string },
): Command {
  return parent
    .command(name)
    .description(summary)
    .option('--config <file>', `the config file (default: "${DEFAULT_CONFIG}")`)
    .option('--data <dir>', `the folder for releases and local data (default: "${DEFAULT_DATA}")`)
    .addHelpText('after', `\nExample:\n  porchlight ${example}`);
}

/** Commander cannot check these: the choices are in the config. */
export function choose(given: string | undefined, choices: string[]): void {
  if (given === undefined || choices.includes(given)) return;
  throw new Fault(
    `The config has no "${given}" for this command. Allowed choices are ${choices.join(', ')}.`,
  );
}
