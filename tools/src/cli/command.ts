import { Argument, type Command } from 'commander';
import { DEFAULT_CONFIG } from '../workspace/workspace';

export interface CommonOptions {
  config?: string;
  data: string;
}

/** Adds a command with the options that all commands take, and an example for its help. */
export function addCommand(
  parent: Command,
  { name, summary, example }: { name: string; summary: string; example: string },
): Command {
  return parent
    .command(name)
    .description(summary)
    .option('--config <file>', `the config file (default: "${DEFAULT_CONFIG}")`)
    .option('--data <dir>', 'the folder for releases and local data', '.porchlight')
    .addHelpText('after', `\nExample:\n  porchlight ${example}`);
}

export function choiceOf(name: string, choices: readonly string[]): Argument {
  return new Argument(name, choices.join(', ')).choices(choices);
}
