import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readConfig, stockFolder, type Config } from '@porchlight/shared/config';
import { entryNamed, Fault } from '@porchlight/shared/contract';
import { packageRoot } from './package-root';
import { enclosingRemote, remoteBeside } from './sources';

export const DEFAULT_CONFIG = 'porchlight.config.json';
export const DEFAULT_DATA = '.porchlight';
/** In a data folder: who served it last. */
export const STACK_FILE = 'stack.json';

/** The maker's config, and the folder that holds everything the command writes. */
export interface Workspace {
  config: Config;
  dataDir: string;
  /** Its real path. The demo's config has none. */
  configFile?: string;
}

const DEMO_CONFIG = join(packageRoot, DEFAULT_CONFIG);

/** The repository's own site, which is what a folder with no config shows. */
export function readDemoConfig(): Config {
  return readConfig(DEMO_CONFIG, { packageRoot });
}

export interface WorkspaceOptions {
  config?: string;
  data?: string;
}

export function openWorkspace(options: WorkspaceOptions): Workspace {
  // A script's unset variable would otherwise mean the working folder, or the demo's config.
  for (const option of ['config', 'data'] as const) {
    if (options[option] === '') throw new Fault(`--${option} is empty. Give one, or leave it out.`);
  }
  const here = process.cwd();
  const team = enclosingRemote(here);
  const file = options.config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  const config = file
    ? readConfig(file, { packageRoot, mayLackFiles: team !== undefined })
    : { ...readDemoConfig(), folder: here };

  // Nobody who has a copy of a stock remote at hand means Porchlight's own.
  for (const [name, remote] of Object.entries(config.remotes)) {
    if (remote.source === stockFolder(packageRoot, name)) {
      remote.source = remoteBeside(config, name) ?? remote.source;
    }
  }
  if (team) {
    const remote = entryNamed(config.remotes, team.remote);
    if (!remote || remote.manifest) {
      throw new Fault(
        `${file ?? 'The default config'} has no remote "${team.remote}" to release to. ` +
          "This package's README says what the site must add.",
      );
    }
    remote.source = team.folder;
  }
  const absent = config.absent.filter((key) => !key.startsWith('remotes.'));
  if (absent.length > 0) {
    console.error(`The files of ${absent.join(', ')} are not here, so the built-in ones are used.`);
  }
  for (const key of config.exposed) {
    console.error(
      `${key} in ${file} looks like a password, and teams copy that file, so the address is not used. ` +
        'Write "secret" in its place; "porchlight doctor" on the site says where to store it.',
    );
  }
  const realFile = file && realpathSync(file);
  return {
    config,
    dataDir: resolve(options.data ?? DEFAULT_DATA),
    configFile: realFile === DEMO_CONFIG ? undefined : realFile,
  };
}
