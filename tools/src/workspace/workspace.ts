import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readConfig, resolveConfig, type Config } from '@porchlight/shared/config';
import { packageRoot } from './package-root';

export const DEFAULT_CONFIG = 'porchlight.config.json';

/** The maker's config, and the folder that holds everything the command writes. */
export interface Workspace {
  config: Config;
  dataDir: string;
}

export function openWorkspace(options: { config?: string; data: string }): Workspace {
  const file = options.config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  const config = file
    ? readConfig(file, packageRoot)
    : resolveConfig({}, { folder: process.cwd(), packageRoot });
  return { config, dataDir: resolve(options.data) };
}
