import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readConfig, resolveConfig } from '@porchlight/shared/config/read-config';
import type { Config } from '@porchlight/shared/config/schema';
import { Argument, type Command } from 'commander';
import { packageRoot } from '../package-root';

export const DEFAULT_CONFIG = 'porchlight.config.json';

export interface CommonOptions {
  config?: string;
  data: string;
}

/** The maker's config, and the folder that holds everything the command writes. */
export interface Workspace {
  config: Config;
  dataDir: string;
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

export function openWorkspace(options: CommonOptions): Workspace {
  const file = options.config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  const config = file
    ? readConfig(file, packageRoot)
    : resolveConfig({}, { folder: process.cwd(), packageRoot });
  return { config, dataDir: resolve(options.data) };
}
