import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import type { Config } from '@porchlight/shared/config/schema';
import { hostingSite, type Deployable } from './production-target';
import { CODEBASE } from './write-output';

/** Runs the pinned firebase-tools, with no shell between. True if it succeeded. */
export function runFirebase(args: string[], options: SpawnSyncOptions): boolean {
  const command = require.resolve('firebase-tools/lib/bin/firebase.js');
  return spawnSync(process.execPath, [command, ...args], options).status === 0;
}

export function deployArguments(config: Config, deployable: Deployable): string[] {
  if (deployable === 'functions') {
    const { projectId, database } = config.firebase;
    return [
      'deploy',
      '--project',
      projectId,
      '--only',
      `functions:${CODEBASE},firestore:${database}`,
    ];
  }
  const { projectId, site } = hostingSite(config, deployable);
  return ['deploy', '--project', projectId, '--only', `hosting:${site}`];
}
